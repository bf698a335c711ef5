#include "yarn/program.h"

#include "base/suggest.h"

void bt_program_free(bt_program *program) {
    if (!program) return;
    BT_FREE(program->statements);
    BT_FREE(program->titles);
    BT_FREE(program->variables);
    BT_FREE(program->code);
    bt_table_free(&program->titles_by_name);
    bt_table_free(&program->variables_by_name);
    bt_table_free(&program->lines_by_id);
    bt_table_free(&program->functions);
    bt_table_free(&program->enums);
    bt_table_free(&program->cases);
    bt_arena_free(&program->arena);
    free(program);
}

bt_title *bt_program_title(const bt_program *program, const char *name, bt_error *error) {
    bt_title *title = bt_table_get(&program->titles_by_name, name);
    if (title && title->first) return title;
    bt_suggestion suggestion = {.wrong = name};
    BT_EACH (i, program->titles)
        if (program->titles.at[i]->first) bt_suggest(&suggestion, program->titles.at[i]->name);
    bt_fail(error, BT_NOT_FOUND, "no node '%s'", name);
    bt_error_mend(error, &suggestion, "add one with that title");
    return NULL;
}

bt_variable *bt_program_variable(const bt_program *program, const char *name, bt_error *error) {
    bt_variable *variable = bt_table_get(&program->variables_by_name, name);
    if (variable) return variable;
    bt_suggestion suggestion = {.wrong = name};
    BT_EACH (i, program->variables) bt_suggest(&suggestion, program->variables.at[i]->name);
    bt_fail(error, BT_NOT_FOUND, "no variable '%s'", name);
    bt_error_mend(error, &suggestion, "<<declare>> it in the story");
    return NULL;
}

const bt_statement *bt_program_only(const bt_program *program, uint32_t hash) {
    const bt_statement *only = NULL,
                       *next = program->buckets[hash % (program->statements.count + 1)];
    for (; next; next = next->next_in_bucket) {
        if (next->hash != hash) continue;
        if (only) return NULL;
        only = next;
    }
    return only;
}

const bt_case *bt_variable_case(const bt_variable *variable, const bt_value *value) {
    const bt_case *found = variable->enumeration ? variable->enumeration->cases : NULL;
    while (found && !bt_value_equal(&found->value, value)) found = found->next;
    return found;
}

bool bt_variable_accepts(const bt_variable *variable, const bt_value *value, bt_error *error) {
    bt_value_kind kind = variable->initial.kind;
    if (variable->smart)
        return bt_fail(error, BT_INVALID,
                       "%s is a smart variable and cannot be set; set what it is computed from",
                       variable->name);
    if (variable->enumeration && !bt_variable_case(variable, value))
        return bt_fail(error, BT_INVALID, "%s is a %s; give it the raw value of one of its cases",
                       variable->name, variable->enumeration->name);
    if (value->kind && (!kind || kind == value->kind)) return true;
    return bt_fail(error, BT_INVALID, "%s cannot hold that value; give it a %s", variable->name,
                   kind ? bt_kind_name(kind) : "Number, String or Bool");
}

uint32_t bt_origin_column(const bt_origin *origin) {
    uint32_t column = 1;
    for (const char *at = origin->at - 1; *at; at--)
        if (bt_begins_character(*at)) column++;
    return column;
}

bool bt_error_at(bt_error *error, const bt_origin *origin) {
    if (origin->file) bt_error_place(error, origin->file, origin->line, bt_origin_column(origin));
    return false;
}
