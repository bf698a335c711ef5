#include "check/seen.h"

#include "check/story_notes.h"
#include "check/within.h"

#include <string.h>

/* The argument, if this calls the built-in seen() with a constant. */
static const bt_instruction *constant_path(const bt_instruction *at) {
    if (at->op != BT_OP_CALL || at->function->builtin != BT_FN_SEEN) return NULL;
    return at[-1].op == BT_OP_CONSTANT && at[-1].value->text ? &at[-1] : NULL;
}

/* To ask about a file is not to use it. */
static void expect_file(bt_survey *survey, const bt_spot *spot, const char *path) {
    bt_error error = {0};
    if (!bt_is_remote(path)) bt_folder_find(survey->folder, path, "picture or track", &error);
    if (error.code) bt_note_error(survey, BT_ERROR, spot, &error);
}

void bt_seen_check_story(bt_survey *survey) {
    const bt_program *program = survey->story->program;
    for (uint32_t i = 0; program && i < program->code.count; i++) {
        const bt_instruction *path = constant_path(&program->code.at[i]);
        if (!path) continue;
        bt_spot spot = bt_origin_spot(&path->origin);
        expect_file(survey, &spot, path->value->text);
    }
}

void bt_seen_check_expression(bt_survey *survey, bt_spot spot, const bt_expression *expression) {
    const char *text = cJSON_GetStringValue(spot.node);
    for (uint32_t i = 0; expression && i < expression->code.count; i++) {
        const bt_instruction *path = constant_path(&expression->code.at[i]);
        if (!path) continue;
        const char *found = text ? strstr(text, path->value->text) : NULL;
        bt_spot within = found ? bt_spot_within(spot, (uint32_t)(found - text)) : spot;
        expect_file(survey, &within, path->value->text);
    }
}
