/* From creation to READY: the project, then the reader's language, then the story. */
#include "api/driver.h"
#include "api/json_text.h"
#include "load/definition.h"
#include "player/preferences.h"

#include <assert.h>
#include <string.h>

static void define_transitions(butai_player *player, const char *const *names) {
    for (; names && *names; names++) {
        bt_put(&player->arguments, "[s]", *names);
        bt_driver_tell(player, BT_CALL_DEFINE_TRANSITION, NULL, 0);
    }
}

/* Makes the call that a step waits for. One that has nothing to wait for is over at once. */
static void await(butai_player *player, bt_opening step, bt_call_code code) {
    bt_error error = {0};
    player->opening = step;
    player->awaited = bt_driver_request(player, code, &error);
    if (!player->awaited) bt_opening_go_on(player, &error);
}

void bt_opening_begin(butai_player *player) {
    /* Those of web/page/transitions.ts. */
    static const char *const built_in[] = {"dissolve", "wipe", "slide", "iris", "flash", NULL};
    define_transitions(player, built_in);
    define_transitions(player, player->options.transitions);
    player->options.transitions = NULL; /* it was only lent */
    bt_put(&player->arguments, "[{}n]", (double)player->options.seed);
    bt_driver_tell(player, BT_CALL_STORY_OPTIONS, NULL, 0);
    bt_put(&player->arguments, "[sj{}[]b]", "project.json", NULL, false);
    await(player, BT_READING_PROJECT, BT_CALL_OPEN);
}

static void read_language(butai_player *player) {
    const butai_player_options *options = &player->options;
    const char *text = options->preferences ? options->preferences : "{}";
    bt_error ignored = {0};
    bt_json *stored = bt_json_parse_bytes("the preferences", text, strlen(text), &ignored);
    bt_error_clear(&ignored);
    bt_put(&player->arguments, "[j[s]bb]", stored, options->language, !options->typewriter,
           options->menu);
    cJSON_Delete(stored);
    await(player, BT_READING_LANGUAGE, BT_CALL_RECALL);
}

static void read_story(butai_player *player) {
    bt_put(&player->arguments, "[]");
    await(player, BT_READING_STORY, BT_CALL_LOAD_STORY);
}

static void describe_project(butai_player *player) {
    const bt_core *core = player->core;
    const bt_json *tables = bt_project_key(core, "locales");
    const char *title = cJSON_GetStringValue(bt_project_key(core, "title"));
    const char **locales =
        bt_arena_pointers(&player->arena, 1 + (size_t)cJSON_GetArraySize(tables));
    size_t count = 0;
    locales[count++] = bt_source_locale(core);
    BT_JSON_EACH (table, tables)
        if (!bt_equal(table->string, locales[0])) locales[count++] = table->string;
    double size[2];
    bt_definition_size(core, NULL, size);
    player->project = (butai_project){title ? title : "", size[0], size[1], locales, count};
}

void bt_opening_go_on(butai_player *player, bt_error *error) {
    assert(player->opening < BT_OPEN);
    /* Without its string table, a game is still played in the source's words. */
    bool fatal = error->code && player->opening != BT_READING_LANGUAGE;
    if (error->code) bt_driver_report(player, BUTAI_EFFECT_ERROR, 0, error);
    player->awaited = 0;
    if (fatal) {
        player->opening = BT_UNOPENABLE;
    } else if (player->opening == BT_READING_PROJECT) {
        bt_remembering_open(player);
        read_language(player);
    } else if (player->opening == BT_READING_LANGUAGE) {
        read_story(player);
    } else {
        describe_project(player);
        player->opening = BT_OPEN;
        bt_driver_emit(player, BUTAI_EFFECT_READY, 0);
    }
}
