#include "yarn/expression/ahead.h"

static char *as_line(const char *source, size_t length) {
    char *line = bt_copy_span(source, length);
    for (char *at = line; *at; at++)
        if (bt_is_space(*at)) *at = ' ';
    return line;
}

/* Only the enum that is wanted changes the code: it gives `.Case` its meaning. */
char *bt_expression_key(const char *source, size_t length, bt_wanted wanted) {
    char *line = as_line(source, length);
    char *key = bt_format("%s\n%s", wanted.enumeration ? wanted.enumeration->name : "", line);
    free(line);
    return key;
}

static bt_expression *copy_of(const bt_program *program, const bt_built_expression *built) {
    bt_expression *expression = bt_alloc(sizeof *expression);
    *expression = (bt_expression){.kind = built->kind, .is_constant = true, .holders = 1};
    const bt_instruction *at = &program->code.at[built->code];
    do {
        if (at->op == BT_OP_LOAD || at->op == BT_OP_CALL) expression->is_constant = false;
        BT_PUSH(expression->code, *at);
    } while (at++->op != BT_OP_YIELD);
    expression->reads = bt_reads_of(expression->code.at, program);
    return expression;
}

bt_expression *bt_expression_recall(const bt_program *program, const char *source, size_t length,
                                    bt_wanted wanted, bt_error *error) {
    char *key = bt_expression_key(source, length, wanted);
    const bt_built_expression *built = bt_table_get(&program->expressions, key);
    free(key);
    bt_expression *expression = built ? copy_of(program, built) : NULL;
    if (expression && (!wanted.kind || wanted.kind == expression->kind) &&
        (wanted.rolls || !expression->reads.random)) {
        expression->source = as_line(source, length);
        return expression;
    }
    bt_expression_free(expression);
    bt_fail(error, BT_INVALID, "this site was built without that expression; build it again");
    return NULL;
}
