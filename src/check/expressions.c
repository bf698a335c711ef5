#include "check/expressions.h"

#include "check/code.h"
#include "check/seen.h"
#include "check/story_notes.h"
#include "check/within.h"
#include "player/screen/wanted.h"
#include "yarn/expression/assignment.h"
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
    bt_seen_check_expression(survey, spot, expression);
    return expression;
}

void bt_expression_check(bt_survey *survey, bt_spot spot, bt_wanted wanted) {
    bt_expression_free(compile(survey, spot, wanted));
}

/* A text that a button stores needs a translation if its variable is shown. */
static void note_stored(bt_survey *survey, bt_spot spot, const bt_variable *variable,
                        const bt_expression *expression) {
    if (!expression->is_constant || expression->kind != BT_STRING) return;
    bt_machine *machine = bt_machine_new(survey->story->program, 0);
    bt_error error = {0};
    if (bt_expression_run(expression, machine, &error) == BT_STOP_VALUE)
        BT_PUSH(survey->stored_texts,
                (bt_stored_text){variable, {bt_survey_keep(survey, machine->result.text), spot}});
    bt_error_clear(&error);
    bt_machine_free(machine);
}

void bt_assignments_check(bt_survey *survey, bt_spot spot, const bt_actions *actions) {
    const char *text = cJSON_GetStringValue(spot.node), *at = text;
    BT_EACH (i, *actions) {
        const char *raw = actions->at[i].raw;
        bt_certainty own = raw ? bt_code_defines_action(survey, actions->at[i].name) : BT_DEFINED;
        if (own == BT_DEFINED || own == BT_LIKELY_DEFINED) continue;
        const bt_program *program = bt_expect_story(survey, &spot, "Set");
        if (!program) return;
        at = strstr(at, raw);
        const bt_variable *variable = NULL;
        bt_error error = {0};
        uint32_t fault = 0;
        bt_expression *expression = bt_assignment_compile(program, raw, &variable, &fault, &error);
        if (expression)
            note_stored(survey, spot, variable, expression);
        else
            note_within(survey, BT_ERROR, spot, (uint32_t)(at - text) + fault, &error);
        bt_seen_check_expression(survey, spot, expression);
        bt_expression_free(expression);
        at += strlen(raw);
    }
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

static bt_type first_to_take(const char *key) {
    for (bt_type type = 0; type < BT_TYPE_OWN; type++)
        if (bt_key_named(key, type) != BT_KEYS) return type;
    return BT_TYPE_GROUP;
}

static void check_binding(bt_survey *survey, bt_spot spot, bt_type type) {
    const char *key = spot.node->string;
    if (type == BT_TYPE_UNTOLD) type = first_to_take(key);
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
static void check_words(bt_survey *survey, bt_spot object, const char *key, bool verbatim) {
    bt_spot spot = object;
    spot.node = bt_json_get(object.node, key);
    const char *words = cJSON_GetStringValue(spot.node);
    bt_label *label = bt_survey_label(survey, words, object);
    if (!label || verbatim || !survey->story->program) return;
    bt_template template = bt_template_read(survey->story->program, words);
    BT_EACH (i, template.pieces) {
        bt_piece *piece = &template.pieces.at[i];
        note_shown(survey, piece->expression);
        bt_seen_check_expression(survey, spot, piece->expression);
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
    const bt_json *object = spot.node;
    bool verbatim = type == BT_TYPE_OWN || bt_json_flag(object, "verbatim", false);
    check_words(survey, spot, "text", verbatim);
    check_words(survey, spot, "alt", verbatim);
    if (type == BT_TYPE_OWN) return; /* its `if` and `bind` are fields of its own */
    spot.node = bt_json_get(object, "if");
    bt_expression_check(survey, spot, BT_WANTED_BY_IF);
    BT_JSON_EACH (binding, bt_json_get(object, "bind")) {
        spot.node = binding;
        if (binding->string) check_binding(survey, spot, type);
    }
}
