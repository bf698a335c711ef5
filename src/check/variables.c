#include "check/variables.h"

#include "check/code.h"
#include "check/story_notes.h"
#include "yarn/compiler/lexer.h"

#include <string.h>

/* What is done with a variable. */
typedef struct {
    const bt_origin *first;
    bool is_given;   /* a value of its own, by a declaration, a <<set>> or an Ask */
    bool is_changed; /* by a <<set>> that reads it too, such as += */
    bool is_read;    /* anywhere else */
    bool is_outside; /* a scene, the project or a script names it */
} usage;

static bool is_in_code(const bt_survey *survey, const char *name) {
    return bt_code_has(survey, name) || bt_code_has(survey, name + 1);
}

static void refuse_asked(bt_survey *survey, const char *name, bt_error *error) {
    const bt_program *program = survey->story->program;
    const bt_variable *variable = program ? bt_table_get(&program->variables_by_name, name) : NULL;
    if (variable && variable->smart) {
        bt_fail(error, BT_INVALID, "Ask: '%s' is computed, and cannot be set; ask for another",
                name);
    } else if (variable && variable->initial.kind == BT_BOOL) {
        bt_fail(error, BT_INVALID, "Ask: '%s' is no text or number; offer options to set it", name);
    } else if (!variable && !is_in_code(survey, name)) {
        bt_suggestion suggestion = bt_names_suggest(&survey->story->variables, name);
        char *mend = bt_format("write <<declare %s = \"\">> in the story", name);
        bt_fail(error, BT_NOT_FOUND, "Ask: no variable '%s'", name);
        bt_error_mend(error, &suggestion, mend);
        free(mend);
    }
}

void bt_variables_check_asked(bt_survey *survey, const bt_spot *spot, const char *name) {
    if (survey->story->unread) return;
    char *whole = bt_format("$%s", name + (*name == '$'));
    bt_table_set(&survey->story->asked, bt_survey_keep(survey, whole), survey);
    bt_error error = {0};
    if (spot) refuse_asked(survey, whole, &error);
    if (error.code) bt_note_error(survey, BT_ERROR, spot, &error);
    free(whole);
}

/* The expression of a <<set>> is the code just before its store. */
static void read_code(const bt_program *program, usage *uses) {
    const bt_variable *being_set = NULL;
    bool reads_itself = false;
    for (uint32_t i = program->code.count; i--;) {
        const bt_instruction *at = &program->code.at[i];
        if (at->op == BT_OP_LOAD || at->op == BT_OP_STORE)
            uses[at->variable->index].first = &at->origin;
        if (at->op >= BT_OP_YIELD) {
            if (being_set && reads_itself) uses[being_set->index].is_changed = true;
            if (being_set && !reads_itself) uses[being_set->index].is_given = true;
            being_set = at->op == BT_OP_STORE ? at->variable : NULL;
            reads_itself = false;
        } else if (at->op == BT_OP_LOAD && at->variable == being_set) {
            reads_itself = true;
        } else if (at->op == BT_OP_LOAD) {
            uses[at->variable->index].is_read = true;
        }
    }
}

static void read_json(const bt_program *program, const bt_json *json, usage *uses) {
    BT_JSON_EACH (child, json) read_json(program, child, uses);
    for (const char *at = json->valuestring; at && (at = strchr(at, '$')); at++) {
        char *name = bt_copy_span(at, (size_t)(bt_skip_name(at + 1) - at));
        const bt_variable *variable = bt_table_get(&program->variables_by_name, name);
        if (variable) uses[variable->index].is_outside = true;
        free(name);
    }
}

static usage *usages_of(bt_survey *survey, const bt_program *program) {
    usage *uses = bt_arena_alloc(&survey->arena, program->variables.count * sizeof *uses);
    read_code(program, uses);
    BT_EACH (i, survey->definitions)
        BT_JSON_EACH (member, survey->definitions.at[i]->json)
            if (!bt_equal(member->string, "story")) read_json(program, member, uses);
    BT_EACH (i, program->variables) {
        const bt_variable *variable = program->variables.at[i];
        uses[i].is_outside |= is_in_code(survey, variable->name);
        uses[i].is_given |= variable->code || bt_table_get(&survey->story->asked, variable->name);
    }
    return uses;
}

static bool is_sound(const bt_variable *variable, const usage *use) {
    return variable->code || use->is_outside ||
           ((use->is_given || use->is_changed) && use->is_read);
}

/* With no value it is surely wrong, so any likeness will do. With one it may be kept for later. */
static void check_variable(bt_survey *survey, const bt_variable *variable, const usage *use,
                           bt_names *valued, bt_names *sound) {
    const char *name = variable->name;
    bt_spot spot = bt_origin_spot(use->first);
    if (!use->is_given && !use->is_changed) {
        bt_suggestion suggestion = bt_names_suggest(valued, name);
        bt_error error = {0};
        bt_fail(&error, BT_NOT_FOUND, "nothing gives '%s' a value", name);
        bt_error_mend(&error, &suggestion, "<<declare>> it, or <<set>> it");
        bt_note_error(survey, BT_WARNING, &spot, &error);
        return;
    }
    const char *meant = bt_names_mistyped(sound, name);
    if (meant)
        bt_note(survey, BT_WARNING, &spot, "'%s' is %s; did you mean '%s'?", name,
                use->is_read ? "never declared" : "set and never read", meant);
}

void bt_variables_check(bt_survey *survey) {
    const bt_program *program = survey->story->program;
    if (!program || survey->partial) return;
    const usage *uses = usages_of(survey, program);
    bt_names valued = {0}, sound = {0}, declared = {0};
    BT_EACH (i, program->variables) {
        const bt_variable *variable = program->variables.at[i];
        bool has_value = uses[i].is_given || uses[i].is_changed || uses[i].is_outside;
        if (has_value) bt_names_add(&valued, variable->name);
        if (is_sound(variable, &uses[i])) bt_names_add(&sound, variable->name);
        if (variable->code) bt_names_add(&declared, variable->name);
    }
    BT_EACH (i, program->variables) {
        const bt_variable *variable = program->variables.at[i];
        /* One that is both set and read may be misspelt each time, where others are declared. */
        if (uses[i].first && !variable->code && !uses[i].is_outside)
            check_variable(survey, variable, &uses[i], &valued,
                           is_sound(variable, &uses[i]) ? &declared : &sound);
    }
    bt_names_free(&valued);
    bt_names_free(&sound);
    bt_names_free(&declared);
}
