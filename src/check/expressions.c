#include "check/expressions.h"

#include "check/story_notes.h"
#include "check/within.h"
#include "player/screen/wanted.h"
#include "yarn/expression/template.h"

#include <string.h>

static void note_within(bt_survey *survey, bt_severity severity, bt_spot spot, uint32_t offset,
                        bt_error *error) {
    if (bt_has_room_for_finding(survey, severity)) spot = bt_spot_within(spot, offset);
    bt_note_error(survey, severity, &spot, error);
}

const bt_program *bt_expect_story(bt_survey *survey, const bt_spot *spot, const char *who) {
    if (!survey->story->program && !survey->story->unread)
        bt_note(survey, BT_ERROR, spot,
                "%s needs the story's variables; declare them in a Yarn file, and list that in the "
                "project's 'story'",
                who);
    return survey->story->program;
}

/* NULL after noting why. The caller frees it. */
static bt_expression *compile(bt_survey *survey, bt_spot spot, bt_wanted wanted) {
    const char *source = cJSON_GetStringValue(spot.node);
    const bt_program *program = source ? bt_expect_story(survey, &spot, "an expression") : NULL;
    if (!program) return NULL;
    bt_error error = {0};
    uint32_t fault = 0;
    bt_expression *expression =
        bt_expression_compile(program, source, strlen(source), wanted, &fault, &error);
    if (!expression) note_within(survey, BT_ERROR, spot, fault, &error);
    return expression;
}

void bt_expression_check(bt_survey *survey, bt_spot spot, bt_wanted wanted) {
    bt_expression_free(compile(survey, spot, wanted));
}

/* A variable that the player reads may need its values translated. */
static void note_shown(bt_survey *survey, const bt_expression *expression) {
    if (!expression || expression->kind != BT_STRING) return;
    const bt_program *program = survey->story->program;
    BT_EACH (i, expression->reads.slots) {
        uint32_t slot = expression->reads.slots.at[i];
        if (slot < program->variables.count)
            bt_table_set(&survey->shown_variables, program->variables.at[slot]->name, survey);
    }
}

static void check_binding(bt_survey *survey, bt_spot spot, bt_type type) {
    const char *key = spot.node->string;
    bt_wanted wanted;
    bt_error error = {0};
    if (!bt_wanted_by_key(type, key, &wanted, &error)) {
        bt_note_error(survey, BT_ERROR, &spot, &error);
        return;
    }
    bt_expression *expression = compile(survey, spot, wanted);
    if (bt_equal(key, "text") || bt_equal(key, "alt")) note_shown(survey, expression);
    bt_expression_free(expression);
}

/* Braces that fail are shown as they are, and a released project may mean that. So they only warn.
 */
static void check_words(bt_survey *survey, bt_spot object, const char *key) {
    bt_spot spot = object;
    spot.node = bt_json_get(object.node, key);
    const char *words = cJSON_GetStringValue(spot.node);
    bt_label *label = bt_survey_label(survey, words, object);
    if (!label || !survey->story->program) return;
    bt_template template = bt_template_read(survey->story->program, words);
    BT_EACH (i, template.pieces) {
        bt_piece *piece = &template.pieces.at[i];
        note_shown(survey, piece->expression);
        if (!piece->doubt.code) continue;
        bt_error_prefix(&piece->doubt, "the player will see these braces");
        note_within(survey, BT_WARNING, spot, piece->fault, &piece->doubt);
    }
    char *numbered = bt_template_numbered(&template, words);
    label->source = bt_survey_keep(survey, numbered);
    label->value_count = template.value_count;
    free(numbered);
    bt_template_free(&template);
}

void bt_expressions_check_object(bt_survey *survey, bt_spot spot, bt_type type) {
    check_words(survey, spot, "text");
    check_words(survey, spot, "alt");
    const bt_json *object = spot.node;
    spot.node = bt_json_get(object, "if");
    bt_expression_check(survey, spot, BT_WANTED_BY_IF);
    BT_JSON_EACH (binding, bt_json_get(object, "bind")) {
        spot.node = binding;
        if (binding->string) check_binding(survey, spot, type);
    }
}
