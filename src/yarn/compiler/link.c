/* Settles what needs every file: line ids, shadow lines, jumps and node groups. */
#include "yarn/compiler/compiler.h"

typedef struct {
    bt_statement *first;
    uint32_t count;
} twins;

/* Finds statements of the same words under one title, and names each line that has no id. */
static void identify(bt_compiler *c, bt_table *seen, bt_statement *statement) {
    statement->hash = bt_statement_hash(statement);
    const char *key = bt_scratch(c, BT_PLAIN_ID, statement->node->title->name, statement->hash);
    twins *same = bt_table_get(seen, key);
    if (same) {
        statement->twin = same->first->twin = true;
        bt_text_format(&c->scratch, "-%u", ++same->count);
    }
    key = bt_keep_scratch(c);
    if (!same) {
        same = bt_new(c, sizeof *same);
        *same = (twins){statement, 1};
        bt_table_set(seen, key, same);
    }
    if (statement->kind != BT_IS_LINE && statement->kind != BT_IS_OPTION) return;
    if (!statement->id) statement->id = key;
    const bt_statement *other = bt_table_get(&c->program->lines_by_id, statement->id);
    if (other)
        bt_refuse(c, &statement->origin, "#%s is already used at %s:%u; give this line another id",
                  statement->id, other->origin.file, other->origin.line);
    bt_table_set(&c->program->lines_by_id, statement->id, statement);
}

void bt_link_program(bt_compiler *c) {
    bt_program *program = c->program;
    bt_table seen = {0};
    BT_EACH (i, program->statements) identify(c, &seen, program->statements.at[i]);
    bt_table_free(&seen);
    bt_program_hash_statements(program);

    BT_EACH (i, program->statements) {
        const bt_statement *statement = program->statements.at[i];
        if (statement->shadowed) bt_check_shadow(c, statement);
        if (!statement->target) continue;
        const bt_title *title = bt_table_get(&program->titles_by_name, statement->target);
        if (!title || !title->first)
            bt_report_unknown(c, &program->code.at[statement->after - 1].origin, "no node",
                              statement->target, &program->titles_by_name,
                              "add one with that title");
    }
    BT_EACH (i, program->titles) {
        bt_title *title = program->titles.at[i];
        if (!title->first) continue;
        const bt_statement *header = program->statements.at[title->first->first];
        c->line = header->origin;
        c->token.at = c->line.at;
        title->entry = header->after;
        if (title->first->grouped) bt_emit_group(c, title);
    }
    c->line = (bt_origin){0};
}
