#include "yarn/program.h"

#include "base/suggest.h"

#include <string.h>

static void add_function(bt_program *program, bt_function function) {
    bt_function *kept = bt_arena_alloc(&program->arena, sizeof *kept);
    *kept = function;
    kept->name = bt_arena_text(&program->arena, function.name);
    bt_table_set(&program->functions, kept->name, kept);
}

bt_program *bt_program_new(const bt_json *functions) {
#define ROW(code, text, letters) {.name = (text), .signature = (letters), .builtin = BT_FN_##code},
    static const bt_function builtins[] = {BT_BUILTINS(ROW)};
#undef ROW
    bt_program *program = bt_alloc(sizeof *program);
    for (size_t i = 0; i < BT_COUNT(builtins); i++) add_function(program, builtins[i]);
    BT_JSON_EACH (name, functions)
        if (name->valuestring) add_function(program, (bt_function){.name = name->valuestring});
    BT_PUSH(program->code, (bt_instruction){.op = BT_OP_STOP}); /* so that no code is at 0 */
    return program;
}

void bt_program_free(bt_program *program) {
    if (!program) return;
    BT_FREE(program->statements);
    BT_FREE(program->titles);
    BT_FREE(program->variables);
    BT_FREE(program->code);
    free(program->files.at);
    free(program->buckets);
    bt_table_free(&program->titles_by_name);
    bt_table_free(&program->variables_by_name);
    bt_table_free(&program->lines_by_id);
    bt_table_free(&program->functions);
    bt_table_free(&program->enums);
    bt_table_free(&program->expressions);
    bt_table_free(&program->cases);
    bt_arena_free(&program->arena);
    free(program);
}

bt_title *bt_program_add_title(bt_program *program, const char *name) {
    bt_title *title = bt_arena_alloc(&program->arena, sizeof *title);
    title->name = bt_arena_text(&program->arena, name);
    BT_PUSH(program->titles, title);
    bt_table_set(&program->titles_by_name, title->name, title);
    return title;
}

bt_variable *bt_program_add_variable(bt_program *program, const char *name) {
    bt_variable *variable = bt_arena_alloc(&program->arena, sizeof *variable);
    variable->name = bt_arena_text(&program->arena, name);
    variable->index = program->variables.count;
    BT_PUSH(program->variables, variable);
    bt_table_set(&program->variables_by_name, variable->name, variable);
    return variable;
}

void bt_program_add_case(bt_program *program, bt_case *added) {
    char *full = bt_format("%s.%s", added->owner->name, added->name);
    const char *key = bt_arena_text(&program->arena, full), *brief = strchr(key, '.');
    free(full);
    added->ambiguous = bt_table_get(&program->cases, brief);
    bt_table_set(&program->cases, key, added);
    bt_table_set(&program->cases, brief, added);
}

void bt_title_add_node(bt_title *title, bt_node *node) {
    if (title->last)
        title->last->next = node;
    else
        title->first = node;
    title->last = node;
}

void bt_program_hash_statements(bt_program *program) {
    uint32_t count = program->statements.count + 1;
    free(program->buckets);
    program->buckets = bt_alloc(count * sizeof(void *));
    BT_EACH (i, program->statements) {
        bt_statement *statement = program->statements.at[i];
        statement->next_in_bucket = program->buckets[statement->hash % count];
        program->buckets[statement->hash % count] = statement;
    }
}

/* Saves and the ids of untagged lines hold this sum, so it must never change. */
uint32_t bt_statement_hash(const bt_statement *statement) {
    return bt_hash(statement->text, strlen(statement->text)) + statement->kind;
}

char *bt_plain_id(const bt_statement *statement) {
    return bt_format(BT_PLAIN_ID, statement->node->title->name, statement->hash);
}

static bool is_node(const bt_title *title) {
    return title && (title->first || title->chapter);
}

bt_title *bt_program_title(const bt_program *program, const char *name, bt_error *error) {
    bt_title *title = bt_table_get(&program->titles_by_name, name);
    if (is_node(title)) return title;
    bt_suggestion suggestion = {.wrong = name};
    BT_EACH (i, program->titles)
        if (is_node(program->titles.at[i])) bt_suggest(&suggestion, program->titles.at[i]->name);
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
    const bt_statement *only = NULL, *next = bt_program_bucket(program, hash);
    for (; next; next = next->next_in_bucket) {
        if (next->hash != hash) continue;
        if (only || next->echoed) return NULL;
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
