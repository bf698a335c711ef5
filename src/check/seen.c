#include "check/seen.h"

#include "check/story_notes.h"
#include "check/within.h"

#include <string.h>

/* The argument, if this calls a built-in function with a constant. */
static const bt_instruction *constant_for(const bt_instruction *at, bt_builtin function) {
    if (at->op != BT_OP_CALL || !at->function->signature || at->function->builtin != function)
        return NULL;
    return at[-1].op == BT_OP_CONSTANT && at[-1].value->text ? &at[-1] : NULL;
}

/* To ask about a file is not to use it. */
static void expect_file(bt_survey *survey, const bt_spot *spot, const char *path) {
    bt_error error = {0};
    if (!bt_is_remote(path)) bt_folder_find(survey->folder, path, "picture or track", &error);
    if (error.code) bt_note_error(survey, BT_ERROR, spot, &error);
}

/* It only warns, since play takes a node that is not there for one that was never visited. */
static void expect_node(bt_survey *survey, const bt_spot *spot, const char *title) {
    if (bt_table_get(&survey->story->program->titles_by_name, title)) return;
    bt_suggestion suggestion = bt_names_suggest(&survey->graph.names[BT_VERTEX_NODE], title);
    bt_error error = {0};
    bt_fail(&error, BT_NOT_FOUND, "no node '%s', so it is never visited", title);
    bt_error_mend(&error, &suggestion, "add one with that title");
    bt_explain_unlisted(survey, &error);
    bt_note_error(survey, BT_WARNING, spot, &error);
}

static const struct {
    bt_builtin function;
    void (*expect)(bt_survey *survey, const bt_spot *spot, const char *name);
} askers[] = {
    {BT_FN_SEEN, expect_file}, {BT_FN_VISITED, expect_node}, {BT_FN_VISITED_COUNT, expect_node}};

void bt_seen_check_story(bt_survey *survey) {
    const bt_program *program = survey->story->program;
    for (uint32_t i = 0; program && i < program->code.count; i++)
        for (size_t j = 0; j < BT_COUNT(askers); j++) {
            const bt_instruction *name = constant_for(&program->code.at[i], askers[j].function);
            if (!name) continue;
            bt_spot spot = bt_origin_spot(&name->origin);
            askers[j].expect(survey, &spot, name->value->text);
        }
}

void bt_seen_check_expression(bt_survey *survey, bt_spot spot, const bt_expression *expression) {
    const char *text = cJSON_GetStringValue(spot.node);
    for (uint32_t i = 0; expression && i < expression->code.count; i++)
        for (size_t j = 0; j < BT_COUNT(askers); j++) {
            const bt_instruction *name = constant_for(&expression->code.at[i], askers[j].function);
            if (!name) continue;
            const char *found = text ? strstr(text, name->value->text) : NULL;
            bt_spot within = found ? bt_spot_within(survey, spot, (uint32_t)(found - text)) : spot;
            askers[j].expect(survey, &within, name->value->text);
        }
}
