/* butai/story.h, over the compiler and the machine. */
#include <butai/story.h>

#include "api/error.h"
#include "api/functions.h"
#include "api/json_text.h"
#include "api/line.h"
#include "api/plural.h"
#include "api/value.h"
#include "yarn/compiler/compile.h"
#include "yarn/machine/save.h"

#include <assert.h>

struct butai_story {
    bt_sources sources;
    bt_functions functions;
    bt_program *program; /* NULL until it has compiled, as is the machine */
    bt_machine *machine;
    uint32_t seed;
    bt_saliency saliency;
    bt_plurals plurals;
    bt_strings strings;
    bool translated; /* by `strings` */
    bool rendering;  /* so any call comes from the plural rules */

    /* What the caller has been lent. */
    bt_kept_error error, warning;
    BT_ARRAY(const butai_error *) diagnostics;
    bt_arena diagnostics_arena, step_arena;
    char *saved;
};

static void assert_callable(const butai_story *story) {
    assert(story && !story->rendering);
    (void)story;
}

/* Ends a call: keeps `error`, if there is one, and gives its code. */
static butai_code outcome(butai_story *story, bt_error *error) {
    return bt_keep_error(&story->error, error);
}

static bool has_compiled(const butai_story *story, bt_error *error) {
    assert_callable(story);
    return story->machine ||
           bt_fail(error, BT_STATE, "the story has not compiled; call butai_story_compile() first");
}

static bool can_move(const butai_story *story, bt_error *error) {
    return has_compiled(story, error) && bt_machine_is_free(story->machine, error);
}

butai_story *butai_story_new(uint32_t seed) {
    butai_story *story = bt_alloc(sizeof *story);
    story->seed = seed;
    story->error.shown = bt_public_error(&story->error.own);
    return story;
}

void butai_story_free(butai_story *story) {
    if (!story) return;
    assert_callable(story);
    bt_functions_free(&story->functions);
    bt_sources_free(&story->sources);
    bt_machine_free(story->machine);
    bt_program_free(story->program);
    bt_strings_free(&story->strings);
    bt_error_clear(&story->error.own);
    bt_error_clear(&story->warning.own);
    BT_FREE(story->diagnostics);
    bt_arena_free(&story->diagnostics_arena);
    bt_arena_free(&story->step_arena);
    free(story->saved);
    free(story);
}

const butai_error *butai_story_error(const butai_story *story) {
    assert_callable(story);
    return &story->error.shown;
}

void butai_story_set_saliency(butai_story *story, butai_saliency saliency) {
    static const bt_saliency strategies[] = {
        [BUTAI_SALIENCY_RANDOM_BEST_LEAST_RECENT] = BT_RANDOM_BEST_LEAST_RECENT,
        [BUTAI_SALIENCY_BEST_LEAST_RECENT] = BT_BEST_LEAST_RECENT,
        [BUTAI_SALIENCY_BEST] = BT_BEST,
        [BUTAI_SALIENCY_FIRST] = BT_FIRST};
    assert_callable(story);
    assert((size_t)saliency < BT_COUNT(strategies));
    story->saliency = strategies[saliency];
    if (story->machine) story->machine->saliency = story->saliency;
}

void butai_story_set_plural_rules(butai_story *story, butai_plural_rules *rules, void *user) {
    assert_callable(story);
    story->plurals = (bt_plurals){rules, user};
}

butai_code butai_story_set_strings(butai_story *story, const char *file, const char *csv,
                                   size_t size) {
    assert_callable(story);
    assert(file || !csv);
    bt_error error = {0};
    if (!csv) {
        bt_strings_free(&story->strings);
        story->translated = false;
    } else if (bt_strings_read(&story->strings, file, (const uint8_t *)csv, size, &error)) {
        story->translated = true;
    }
    return outcome(story, &error);
}

void butai_story_add_source(butai_story *story, const char *file, const char *yarn, size_t size) {
    assert(story && !story->program && file && yarn);
    bt_sources_add(&story->sources, file, (const uint8_t *)yarn, size);
}

void butai_story_add_function(butai_story *story, const char *name, butai_function *function,
                              void *user) {
    assert(story && !story->program && name && function);
    bt_functions_add(&story->functions, name, function, user);
}

static void keep_diagnostics(butai_story *story) {
    story->diagnostics.count = 0;
    bt_arena_free(&story->diagnostics_arena);
    BT_EACH (i, story->sources.diagnostics) {
        const bt_error *found = &story->sources.diagnostics.at[i];
        BT_PUSH(story->diagnostics, bt_public_error_copy(&story->diagnostics_arena, found));
    }
}

butai_code butai_story_compile(butai_story *story) {
    assert(story && !story->program);
    bt_error error = {0};
    bt_json *names = bt_functions_names(&story->functions);
    story->program = bt_compile(&story->sources, names, NULL, &error);
    cJSON_Delete(names);
    keep_diagnostics(story);
    bt_sources_free(&story->sources);
    if (story->program) {
        story->machine = bt_machine_new(story->program, story->seed);
        story->machine->saliency = story->saliency;
    }
    return outcome(story, &error);
}

const butai_error *butai_story_diagnostic(const butai_story *story, size_t index) {
    assert_callable(story);
    return index < story->diagnostics.count ? story->diagnostics.at[index] : NULL;
}

butai_code butai_story_start(butai_story *story, const char *node) {
    assert(node);
    bt_error error = {0};
    if (can_move(story, &error)) bt_machine_start(story->machine, node, &error);
    return outcome(story, &error);
}

static bt_line render(butai_story *story, const bt_cue *cue) {
    story->rendering = true;
    bt_line line = bt_render_with(&story->plurals, story->translated ? &story->strings : NULL, cue);
    story->rendering = false;
    return line;
}

static const butai_line *show_line(butai_story *story, const bt_cue *cue) {
    bt_line line = render(story, cue);
    const butai_line *shown = bt_public_line(&story->step_arena, cue, &line);
    bt_line_free(&line);
    return shown;
}

static butai_step show_options(butai_story *story, const bt_cues *cues) {
    const butai_line **options = bt_arena_pointers(&story->step_arena, cues->count);
    BT_EACH (i, *cues) options[i] = show_line(story, &cues->at[i]);
    return (butai_step){
        .kind = BUTAI_STEP_OPTIONS, .options = options, .option_count = cues->count};
}

static butai_step show_command(butai_story *story, const bt_cue *cue) {
    bt_line line = render(story, cue);
    butai_step step = {.kind = BUTAI_STEP_COMMAND,
                       .command = bt_arena_copy(&story->step_arena, line.text.at, line.text.count)};
    if (line.spans.count)
        step.action = bt_public_action(&story->step_arena, &line.spans.at[0].action, 0);
    bt_line_free(&line);
    return step;
}

static const butai_step *show(butai_story *story) {
    const bt_moment *now = &story->machine->now;
    bt_arena_free(&story->step_arena);
    butai_step *step = bt_arena_alloc(&story->step_arena, sizeof *step);
    switch (now->stop) {
    case BT_STOP_LINE:
        *step = (butai_step){.kind = BUTAI_STEP_LINE, .line = show_line(story, now->cues.at)};
        break;
    case BT_STOP_OPTIONS: *step = show_options(story, &now->cues); break;
    case BT_STOP_COMMAND: *step = show_command(story, now->cues.at); break;
    default: assert(now->stop == BT_STOP_END); step->kind = BUTAI_STEP_END;
    }
    return step;
}

const butai_step *butai_story_next(butai_story *story) {
    bt_error error = {0};
    if (can_move(story, &error)) {
        bt_stop stop = bt_machine_next(story->machine, &error);
        bt_functions_answer(&story->functions, story->machine, stop, &error);
    }
    return outcome(story, &error) == BUTAI_OK ? show(story) : NULL;
}

const butai_step *butai_story_current(butai_story *story) {
    bt_error error = {0};
    if (can_move(story, &error)) return show(story);
    outcome(story, &error);
    return NULL;
}

butai_code butai_story_choose(butai_story *story, size_t index) {
    bt_error error = {0};
    uint32_t narrowed = index < UINT32_MAX ? (uint32_t)index : UINT32_MAX;
    if (can_move(story, &error)) bt_machine_choose(story->machine, narrowed, &error);
    return outcome(story, &error);
}

butai_code butai_story_reset(butai_story *story, uint32_t seed) {
    bt_error error = {0};
    if (can_move(story, &error)) bt_machine_reset(story->machine, seed, &error);
    return outcome(story, &error);
}

butai_code butai_story_get(butai_story *story, const char *name, butai_value *value) {
    assert(name && value);
    bt_error error = {0};
    if (has_compiled(story, &error))
        bt_functions_get(&story->functions, story->machine, name, value, &error);
    return outcome(story, &error);
}

butai_code butai_story_set(butai_story *story, const char *name, butai_value value) {
    assert(name);
    bt_error error = {0};
    bt_value own = {0};
    if (has_compiled(story, &error) && bt_value_from_public(value, &own, &error))
        bt_machine_set(story->machine, name, &own, &error);
    bt_value_clear(&own);
    return outcome(story, &error);
}

const char *butai_story_save(butai_story *story) {
    bt_error error = {0};
    if (!can_move(story, &error)) {
        outcome(story, &error);
        return NULL;
    }
    bt_wire wire = {0};
    bt_machine_save(story->machine, &wire);
    bt_json *save = bt_wire_to_json(&wire);
    free(story->saved);
    story->saved = bt_json_print(save);
    cJSON_Delete(save);
    return story->saved;
}

butai_code butai_story_load(butai_story *story, const char *json, size_t size,
                            const butai_error **warning) {
    assert(json);
    bt_error error = {0}, doubt = {0};
    bt_json *save =
        can_move(story, &error) ? bt_json_parse_bytes("the save", json, size, &error) : NULL;
    bool loaded = save && bt_machine_load(story->machine, save, &doubt, &error);
    cJSON_Delete(save);
    bool warned = loaded && bt_keep_error(&story->warning, &doubt) != BUTAI_OK;
    bt_error_clear(&doubt);
    if (warning) *warning = warned ? &story->warning.shown : NULL;
    return outcome(story, &error);
}
