#include "yarn/expression/expression.h"

#include "yarn/compiler/lexer.h"

bt_wanted bt_wanted_by(const bt_variable *variable) {
    return (bt_wanted){variable->name, variable->initial.kind, variable->enumeration, true};
}

bt_expression *bt_expression_hold(bt_expression *expression) {
    expression->holders++;
    return expression;
}

void bt_expression_free(bt_expression *expression) {
    if (!expression || --expression->holders) return;
    BT_EACH (i, expression->operands) free(expression->operands.at[i]);
    BT_FREE(expression->operands);
    BT_FREE(expression->code);
    BT_FREE(expression->reads.slots);
    free(expression->source);
    free(expression);
}

bt_stop bt_expression_run(const bt_expression *expression, bt_machine *machine, bt_error *error) {
    return bt_machine_run(
        machine,
        (bt_run){.code = expression->code.at, .query = true, .rolls = expression->reads.random},
        error);
}

const char *bt_expression_end(const char *at, char closer) {
    uint32_t open = 0;
    for (bt_token token = bt_lex(at); token.kind != BT_TOKEN_END; token = bt_lex(token.end)) {
        if (token.kind != BT_TOKEN_SIGN) continue;
        if (*token.at == closer && (!open || closer != ')')) return token.at;
        if (*token.at == '(') open++;
        if (*token.at == ')' && open) open--;
    }
    return NULL;
}
