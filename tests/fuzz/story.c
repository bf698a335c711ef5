#include "fuzz/story.h"

#include "support/require.h"
#include "yarn/machine/journal.h"
#include "yarn/walk.h"

enum { STOPS = 40, CALLS = 200 };

bool fuzz_story_compile(bt_story *story, const void *source, size_t size) {
    bt_error error = {0};
    bt_json *functions = cJSON_Parse("[\"roll\"]");
    bt_sources_add(&story->sources, "main.yarn", source, size);
    story->program = bt_compile(&story->sources, functions, NULL, &error);
    REQUIRE(story->program || error.message, "a story was refused without a word");
    cJSON_Delete(functions);
    if (story->program) story->machine = bt_machine_new(story->program, (uint32_t)size);
    if (story->program) bt_machine_start(story->machine, "Start", &error);
    bt_error_clear(&error);
    return story->program != NULL;
}

static void show(bt_story *story) {
    const bt_cues *cues = &story->machine->now.cues;
    bt_wire wire = {0};
    BT_EACH (i, *cues) {
        bt_line line;
        while (!bt_render(&cues->at[i], &story->locale, &line))
            bt_locale_answer(&story->locale, story->locale.question.number == 1 ? "one" : "other");
        if (story->machine->now.stop != BT_STOP_COMMAND) bt_line_put(&wire, &cues->at[i], &line);
        bt_line_free(&line);
        cJSON_Delete(bt_literal_actions(cues->at[i].statement, NULL));
    }
    bt_locale_free(&story->locale);
    bt_wire_free(&wire);
}

static bt_stop next(bt_machine *machine, bt_error *error) {
    bt_stop stop = bt_machine_next(machine, error);
    for (int calls = 0; stop == BT_STOP_CALL; calls++) {
        bt_value answer = bt_number(calls);
        stop = calls < CALLS ? bt_machine_answer(machine, &answer, error)
                             : bt_machine_refuse(machine, "enough", error);
    }
    return stop;
}

static void choose(bt_machine *machine, uint32_t index, bt_error *error) {
    const bt_cues *options = &machine->now.cues;
    while (!options->at[index % options->count].enabled) index++;
    REQUIRE(bt_machine_choose(machine, index % options->count, error), "an option was refused");
}

void fuzz_story_play(bt_story *story) {
    bt_machine *machine = story->machine;
    bt_error error = {0};
    for (uint32_t i = 0; i < STOPS; i++) {
        bt_stop stop = next(machine, &error);
        if (stop == BT_STOP_ERROR || stop == BT_STOP_END) break;
        uint32_t mark = bt_machine_mark(machine);
        if (i % 7 == 6) bt_machine_go_to(machine, mark - 2);
        show(story);
        bt_walk ahead = {0};
        bt_walk_ahead(machine, 8, &ahead);
        BT_FREE(ahead);
        if (machine->now.stop == BT_STOP_OPTIONS) choose(machine, i, &error);
    }
    bt_error_clear(&error);
}
