#include "check/expressions.h"

#include "check/advice.h"
#include "check/code.h"
#include "check/seen.h"
#include "check/story_notes.h"
#include "check/values.h"
#include "check/within.h"
#include "player/screen/wanted.h"
#include "yarn/compiler/lexer.h"
#include "yarn/expression/ahead.h"
#include "yarn/expression/assignment.h"
#include "yarn/expression/template.h"

#include <string.h>

static void note_within(bt_survey *survey, bt_severity severity, bt_spot spot, uint32_t offset,
                        bt_error *error) {
    if (bt_has_room_for_finding(survey, severity)) spot = bt_spot_within(survey, spot, offset);
    bt_explain_unlisted(survey, error);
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

/* The compiler would search every variable for each that is unknown. `offset` is of the source in
 * the spot's string. */
static bool knows_variables(bt_survey *survey, bt_spot spot, const char *source, uint32_t offset) {
    for (bt_token it = bt_lex(source); it.kind != BT_TOKEN_END; it = bt_lex(it.end)) {
        if (it.kind != BT_TOKEN_VARIABLE) continue;
        char *name = bt_copy_span(it.at, (size_t)(it.end - it.at));
        bt_error error = {0};
        bool is_known = bt_story_variable(survey, name, &error);
        free(name);
        if (is_known) continue;
        note_within(survey, BT_ERROR, spot, offset + (uint32_t)(it.at - source), &error);
        return false;
    }
    return true;
}

/* For a build to ship. Harmless on NULL. */
static void keep(bt_survey *survey, bt_expression *expression, bt_wanted wanted) {
    if (!expression) return;
    char *key = bt_expression_key(expression->source, strlen(expression->source), wanted);
    if (!bt_table_get(&survey->expressions, key))
        bt_table_set(&survey->expressions, bt_survey_keep(survey, key),
                     bt_expression_hold(expression));
    free(key);
}

void bt_expressions_free(bt_survey *survey) {
    for (uint32_t i = 0; i < survey->expressions.capacity; i++)
        if (survey->expressions.slots[i].key)
            bt_expression_free(survey->expressions.slots[i].value);
    bt_table_free(&survey->expressions);
}

/* NULL after noting why. The caller frees it. */
static bt_expression *compile(bt_survey *survey, bt_spot spot, bt_wanted wanted) {
    const char *source = cJSON_GetStringValue(spot.node);
    const bt_program *program = source ? bt_expect_story(survey, &spot, "an expression") : NULL;
    if (!program || !knows_variables(survey, spot, source, 0)) return NULL;
    bt_error error = {0};
    uint32_t fault = 0;
    bt_expression *expression =
        bt_expression_compile(program, source, strlen(source), wanted, &fault, &error);
    if (!expression) {
        bt_advise_comparison(&error, "\\\"\\\"");
        note_within(survey, BT_ERROR, spot, fault, &error);
    }
    bt_seen_check_expression(survey, spot, expression);
    keep(survey, expression, wanted);
    return expression;
}

void bt_expression_check(bt_survey *survey, bt_spot spot, bt_wanted wanted) {
    bt_expression_free(compile(survey, spot, wanted));
}

/* The value of an expression that is always the same text, or NULL. */
static const char *constant_text(bt_survey *survey, const bt_expression *expression) {
    if (!expression->is_constant || expression->kind != BT_STRING) return NULL;
    if (expression->code.at[1].op == BT_OP_YIELD) /* a machine costs a slot for each variable */
        return bt_survey_keep(survey, expression->code.at->value->text);
    bt_machine *machine = bt_machine_new(survey->story->program, 0);
    bt_error error = {0};
    const char *text = bt_expression_run(expression, machine, &error) == BT_STOP_VALUE
                           ? bt_survey_keep(survey, machine->result.text)
                           : NULL;
    bt_error_clear(&error);
    bt_machine_free(machine);
    return text;
}

/* A text that a button stores may need a translation, or name a file. */
static void note_stored(bt_survey *survey, bt_spot spot, const bt_variable *variable,
                        const bt_expression *expression) {
    const char *text = constant_text(survey, expression);
    if (text) BT_PUSH(survey->stored_texts, (bt_stored_text){variable, {text, spot}});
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
        if (!knows_variables(survey, spot, raw, (uint32_t)(at - text))) continue;
        const bt_variable *variable = NULL;
        bt_error error = {0};
        uint32_t fault = 0;
        bt_expression *expression = bt_assignment_compile(program, raw, &variable, &fault, &error);
        if (expression) {
            note_stored(survey, spot, variable, expression);
            keep(survey, expression, bt_wanted_by(variable));
        } else {
            note_within(survey, BT_ERROR, spot, (uint32_t)(at - text) + fault, &error);
        }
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

/* A path that is put together from parts cannot be known here. */
static void note_path(bt_survey *survey, bt_spot spot, const bt_expression *expression) {
    if (!expression) return;
    const char *path = constant_text(survey, expression);
    if (path) bt_value_check_file(survey, &(bt_use){path, spot});
    const bt_instruction *code = expression->code.at;
    if (code[0].op == BT_OP_LOAD && code[1].op == BT_OP_YIELD)
        bt_table_set(&survey->file_variables, code->variable->name, survey);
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
    if (bt_equal(key, "src") || bt_equal(key, "hover")) note_path(survey, spot, expression);
    bt_expression_free(expression);
}

/* Whether the braces that begin with this token would hold a value, with a $ before it. */
static bool lacks_dollar(const bt_program *program, bt_token word) {
    if (word.kind != BT_TOKEN_WORD) return false;
    char *name = bt_format("$%.*s", (int)(word.end - word.at), word.at);
    bool is_declared = bt_table_get(&program->variables_by_name, name);
    free(name);
    const char *close = is_declared ? bt_expression_end(word.at, '}') : NULL;
    if (!close) return false;
    char *source = bt_format("$%.*s", (int)(close - word.at), word.at);
    bt_error error = {0};
    bt_expression *expression =
        bt_expression_compile(program, source, strlen(source), (bt_wanted){0}, NULL, &error);
    bool compiles = expression != NULL;
    bt_expression_free(expression);
    bt_error_clear(&error);
    free(source);
    return compiles;
}

static void check_bare_names(bt_survey *survey, bt_spot spot, const bt_piece *piece) {
    const char *words = spot.node->valuestring;
    for (uint32_t i = piece->start; i < piece->end; i++) {
        if (words[i] != '{' || !bt_has_room_for_finding(survey, BT_WARNING)) continue;
        bt_token word = bt_lex(words + i + 1);
        if (!lacks_dollar(survey->story->program, word)) continue;
        bt_spot within = bt_spot_within(survey, spot, (uint32_t)(word.at - words));
        bt_note(survey, BT_WARNING, &within,
                "the player will see these braces; for the variable's value, write $%.*s",
                (int)(word.end - word.at), word.at);
    }
}

/* The compiler offers a name only in a short story. */
static void suggest_variable(bt_survey *survey, const char *at, bt_error *error) {
    bt_token token = bt_lex(at);
    char *name = bt_copy_span(token.at, (size_t)(token.end - token.at));
    if (token.kind == BT_TOKEN_VARIABLE) bt_story_variable(survey, name, error);
    free(name);
}

/* Braces that fail are shown as they are, and a released project may mean that. So they only warn.
 */
static void check_template(bt_survey *survey, bt_spot spot, bt_template *template,
                           bt_label *label) {
    BT_EACH (i, template->pieces) {
        bt_piece *piece = &template->pieces.at[i];
        note_shown(survey, piece->expression);
        bt_seen_check_expression(survey, spot, piece->expression);
        if (!piece->expression && !piece->doubt.code) check_bare_names(survey, spot, piece);
        if (!piece->doubt.code) continue;
        suggest_variable(survey, spot.node->valuestring + piece->fault, &piece->doubt);
        bt_error_prefix(&piece->doubt, "the player will see these braces");
        note_within(survey, BT_WARNING, spot, piece->fault, &piece->doubt);
    }
    char *numbered = bt_template_numbered(template, spot.node->valuestring);
    label->source = bt_survey_keep(survey, numbered);
    label->value_count = template->value_count;
    free(numbered);
}

static void check_words(bt_survey *survey, bt_spot object, const char *key, bool verbatim) {
    bt_spot spot = object;
    spot.node = bt_json_get(object.node, key);
    const char *words = cJSON_GetStringValue(spot.node);
    bt_label *label = bt_survey_label(survey, words, object);
    if (!label || !survey->story->program) return;
    bt_template template = bt_template_read(survey->story->program, words);
    /* Even a prefab's verbatim words have their values where an object overrides that key. */
    BT_EACH (i, template.pieces) keep(survey, template.pieces.at[i].expression, (bt_wanted){0});
    if (!verbatim) check_template(survey, spot, &template, label);
    bt_template_free(&template);
}

void bt_expressions_check_prompt(bt_survey *survey, const bt_spot *spot, const char *action,
                                 const char *words) {
    if (!survey->story->program) return;
    bt_template template = bt_template_read(survey->story->program, words);
    bool is_meant = template.value_count;
    BT_EACH (i, template.pieces) is_meant |= template.pieces.at[i].doubt.code != 0;
    bt_template_free(&template);
    if (is_meant)
        bt_note(survey, BT_WARNING, spot,
                "%s: the player will see these braces, as a button's action has no values; show "
                "the value in an object's 'text', or write <<%s>> in a node that the button plays",
                action, action);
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
