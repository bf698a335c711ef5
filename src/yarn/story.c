#include "yarn/story.h"

#include "base/suggest.h"

void bt_story_free(bt_story *story) {
    bt_sources_free(&story->sources);
    bt_machine_free(story->machine);
    bt_program_free(story->program);
    bt_locale_free(&story->locale);
    *story = (bt_story){0};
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
    bt_story_free(story);
    story->program = program;
    story->machine = bt_machine_new(program, seed);
    story->machine->saliency = saliency;
    return true;
}

static void put_diagnostics(const bt_sources *sources, bt_wire *wire) {
    bt_put(wire, "[");
    BT_EACH (i, sources->diagnostics) {
        const bt_error *error = &sources->diagnostics.at[i];
        bt_put(wire, "{sssisiss}", "file", error->file, "line", error->line, "column",
               error->column, "message", bt_error_reason(error));
    }
    bt_put(wire, "]");
}

static void put_step(const bt_moment *now, const bt_line *lines, bt_wire *wire) {
    static const char *const types[] = {"end", "line", "options", "command"};
    bt_put(wire, "[i{ss", BT_REPLY_DONE, "type", types[now->stop]);
    if (now->stop == BT_STOP_LINE) bt_line_put(wire, now->cues.at, lines);
    if (now->stop == BT_STOP_COMMAND) bt_put(wire, "ss", "text", lines->text.at);
    if (now->stop == BT_STOP_OPTIONS) {
        bt_put(wire, "s[", "options");
        BT_EACH (i, now->cues) {
            bt_put(wire, "{");
            bt_line_put(wire, &now->cues.at[i], &lines[i]);
            bt_put(wire, "sb}", "enabled", now->cues.at[i].enabled);
        }
        bt_put(wire, "]");
    }
    bt_put(wire, "}]");
}

static void ask_plural(const bt_locale *locale, bt_wire *wire) {
    bt_put(wire, "[insb]", BT_REPLY_PLURAL, locale->question.number,
           locale->question.ordinal ? "ordinal" : "cardinal", locale->question.fallback);
}

/* Replies with what the machine shows, or with a question that rendering it raises. */
static void show(bt_story *story, bt_wire *wire) {
    const bt_moment *now = &story->machine->now;
    bt_locale *locale = &story->locale;
    bt_line *lines = bt_alloc(now->cues.count * sizeof *lines);
    uint32_t done = 0;
    while (done < now->cues.count && bt_render(&now->cues.at[done], locale, &lines[done])) done++;
    if (done < now->cues.count) {
        ask_plural(locale, wire);
    } else {
        put_step(now, lines, wire);
        bt_locale_free(locale);
    }
    while (done) bt_line_free(&lines[--done]);
    free(lines);
}

static void reply(bt_story *story, bt_stop stop, bt_wire *wire) {
    if (stop == BT_STOP_CALL) {
        bt_function_call asked = bt_machine_call(story->machine);
        bt_put(wire, "[is[", BT_REPLY_FUNCTION, asked.name);
        for (uint32_t i = 0; i < asked.count; i++) bt_value_put(wire, &asked.arguments[i]);
        bt_put(wire, "]]");
    } else if (stop == BT_STOP_VALUE) {
        bt_put(wire, "[i", BT_REPLY_DONE);
        if (story->machine->result.kind) bt_value_put(wire, &story->machine->result);
        bt_put(wire, "]");
    } else if (stop != BT_STOP_ERROR) {
        show(story, wire);
    }
}

static void get(bt_story *story, const char *name, bt_call *call) {
    const bt_variable *variable = bt_table_get(&story->program->variables_by_name, name);
    if (variable)
        reply(story, bt_machine_query(story->machine, variable, &call->error), call->reply);
    else
        bt_put(call->reply, "[i]", BT_REPLY_DONE);
}

uint32_t bt_story_index(const bt_json *json) {
    bt_value value = bt_value_of(json);
    bool whole = value.kind == BT_NUMBER && value.number >= 0 && value.number < UINT32_MAX &&
                 value.number == (uint32_t)value.number;
    return whole ? (uint32_t)value.number : UINT32_MAX;
}

static bool exists(const bt_story *story, bt_error *error) {
    return story->machine || bt_fail(error, BT_STATE, "there is no story yet; compile one first");
}

void bt_story_call(bt_story *story, bt_story_code code, bt_call *call) {
    bt_machine *machine = story->machine;
    bt_error *error = &call->error;
    bt_value first = bt_value_of(call->arguments[0]), second = bt_value_of(call->arguments[1]);
    const char *text = first.text ? first.text : "";
    if (code > BT_STORY_DIAGNOSTICS && !exists(story, error)) return;
    switch (code) {
    case BT_STORY_ADD_SOURCE: bt_sources_add(&story->sources, text, call->bytes, call->size); break;
    case BT_STORY_COMPILE:
        bt_story_compile(story, call->arguments[0], call->arguments[1], bt_arg_text(call, 2),
                         (uint32_t)bt_arg_id(call, 3), error);
        break;
    case BT_STORY_DIAGNOSTICS: put_diagnostics(&story->sources, call->reply); break;
    case BT_STORY_START: bt_machine_start(machine, text, error); break;
    case BT_STORY_NEXT: reply(story, bt_machine_next(machine, error), call->reply); break;
    case BT_STORY_CHOOSE:
        bt_machine_choose(machine, bt_story_index(call->arguments[0]), error);
        break;
    case BT_STORY_GET: get(story, text, call); break;
    case BT_STORY_SET: bt_machine_set(machine, text, &second, error); break;
    case BT_STORY_ANSWER:
        reply(story, bt_machine_answer(machine, &first, error), call->reply);
        break;
    case BT_STORY_REFUSE: bt_machine_refuse(machine, text, error); break;
    case BT_STORY_CATEGORY:
        bt_locale_answer(&story->locale, text);
        show(story, call->reply);
        break;
    }
}
