#include "yarn/story.h"

#include "base/suggest.h"

void bt_story_free(bt_story *story) {
    bt_sources_free(&story->sources);
    bt_machine_free(story->machine);
    bt_program_free(story->program);
    bt_locale_free(&story->locale);
    *story = (bt_story){0};
}

void bt_story_adopt(bt_story *story, bt_program *program, uint32_t seed) {
    bt_story_free(story);
    story->program = program;
    story->machine = bt_machine_new(program, seed);
}

static bool read_saliency(const char *name, bt_saliency *saliency, bt_error *error) {
    static const char *const names[] = {"randomBestLeastRecentlyViewed", "bestLeastRecentlyViewed",
                                        "best", "first"};
    bt_suggestion suggestion = {.wrong = name};
    for (*saliency = 0; *saliency < BT_COUNT(names); ++*saliency) {
        if (!name || bt_equal(name, names[*saliency])) return true;
        bt_suggest(&suggestion, names[*saliency]);
    }
    bt_fail(error, BT_INVALID, "no saliency '%s'", name);
    return bt_error_mend(
        error, &suggestion,
        "use first, best, bestLeastRecentlyViewed or randomBestLeastRecentlyViewed");
}

bool bt_story_compile(bt_story *story, const bt_json *functions, const bt_json *variables,
                      const char *saliency_name, uint32_t seed, bt_error *error) {
    bt_saliency saliency = 0;
    if (!read_saliency(saliency_name, &saliency, error)) return false;
    bt_program *program = bt_compile(&story->sources, functions, variables, error);
    if (!program) return false;
    bt_story_adopt(story, program, seed);
    story->machine->saliency = saliency;
    return true;
}

uint32_t bt_story_index(const bt_json *json) {
    bt_value value = bt_value_of(json);
    bool whole = value.kind == BT_NUMBER && value.number >= 0 && value.number < UINT32_MAX &&
                 value.number == (uint32_t)value.number;
    return whole ? (uint32_t)value.number : UINT32_MAX;
}

void bt_diagnostics_put(const bt_sources *sources, bt_wire *wire) {
    bt_put(wire, "[");
    BT_EACH (i, sources->diagnostics) {
        const bt_error *error = &sources->diagnostics.at[i];
        bt_put(wire, "{sssisiss}", "file", error->file, "line", error->line, "column",
               error->column, "message", bt_error_reason(error));
    }
    bt_put(wire, "]");
}

bool bt_story_exists(const bt_story *story, bt_error *error) {
    return story->machine || bt_fail(error, BT_STATE, "there is no story yet; compile one first");
}

void bt_story_reply(const bt_story *story, bt_stop stop, bt_wire *wire) {
    if (stop == BT_STOP_CALL) {
        bt_function_call asked = bt_machine_call(story->machine);
        bt_put(wire, "[is[", BT_REPLY_FUNCTION, asked.name);
        for (uint32_t i = 0; i < asked.count; i++) bt_value_put(wire, &asked.arguments[i]);
        bt_put(wire, "]]");
    } else if (stop == BT_STOP_VALUE) {
        bt_put(wire, "[i", BT_REPLY_DONE);
        if (story->machine->result.kind) bt_value_put(wire, &story->machine->result);
        bt_put(wire, "]");
    }
}

void bt_story_get(bt_story *story, const char *name, bt_call *call) {
    const bt_variable *variable = bt_table_get(&story->program->variables_by_name, name);
    if (variable)
        bt_story_reply(story, bt_machine_query(story->machine, variable, &call->error),
                       call->reply);
    else
        bt_put(call->reply, "[i]", BT_REPLY_DONE);
}
