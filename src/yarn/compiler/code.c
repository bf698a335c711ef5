/* Builds the program: its instructions, statements and names. */
#include "yarn/compiler/compiler.h"

#include <assert.h>

void *bt_new(bt_compiler *c, size_t size) {
    return bt_arena_alloc(&c->program->arena, size);
}

char *bt_keep(bt_compiler *c, const char *at, const char *end) {
    assert(at <= end);
    return bt_arena_copy(&c->program->arena, at, (size_t)(end - at));
}

const char *bt_scratch(bt_compiler *c, const char *format, ...) {
    va_list values;
    va_start(values, format);
    c->scratch.count = 0;
    bt_text_format_list(&c->scratch, format, values);
    va_end(values);
    return c->scratch.at;
}

void bt_clear_scratch(bt_compiler *c) {
    c->scratch.count = 0;
    bt_text_add(&c->scratch, "", 0);
}

char *bt_keep_scratch(bt_compiler *c) {
    return bt_arena_copy(&c->program->arena, c->scratch.at, c->scratch.count);
}

bt_instruction *bt_emit(bt_compiler *c, bt_op op, void *operand) {
    BT_PUSH(c->program->code, (bt_instruction){.op = op, .operand = operand, .origin = bt_here(c)});
    return &BT_LAST(c->program->code);
}

void bt_emit_constant(bt_compiler *c, bt_value value) {
    bt_value *kept = bt_new(c, sizeof *kept);
    *kept = value;
    bt_emit(c, BT_OP_CONSTANT, kept);
}

uint32_t bt_emit_branch(bt_compiler *c, bt_op op, uint32_t chain) {
    assert(c->program->code.count > 0); /* 0 ends a chain */
    bt_emit(c, op, NULL)->target = chain;
    return c->program->code.count - 1;
}

void bt_land(bt_compiler *c, uint32_t chain) {
    while (chain) {
        bt_instruction *branch = &c->program->code.at[chain];
        assert(branch->target < chain); /* until it lands, a branch names the one before it */
        chain = branch->target;
        branch->target = c->program->code.count;
    }
}

bt_statement *bt_add_statement(bt_compiler *c, bt_statement_kind kind, const char *text) {
    bt_statement *statement = bt_new(c, sizeof *statement);
    *statement = (bt_statement){.kind = kind,
                                .origin = c->line,
                                .node = c->node,
                                .text = text,
                                .tags = "",
                                .depth = (uint8_t)c->blocks,
                                .index = c->program->statements.count,
                                .before = c->program->code.count,
                                .after = c->program->code.count};
    BT_PUSH(c->program->statements, statement);
    return statement;
}

void bt_give_counter(bt_compiler *c, bt_statement *statement) {
    if (!statement->counter) statement->counter = ++c->program->counters;
}

bt_variable *bt_variable_named(bt_compiler *c, const char *name) {
    bt_variable *variable = bt_table_get(&c->program->variables_by_name, name);
    if (variable) return variable;
    variable = bt_program_add_variable(c->program, name);
    variable->origin = bt_here(c);
    return variable;
}

bt_title *bt_title_named(bt_compiler *c, const char *name) {
    bt_title *title = bt_table_get(&c->program->titles_by_name, name);
    if (title) return title;
    title = bt_program_add_title(c->program, name);
    title->counter = ++c->program->counters;
    return title;
}
