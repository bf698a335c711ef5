#include "yarn/expression/assignment.h"

#include "yarn/compiler/lexer.h"

#include <string.h>

static const bt_variable *target(const bt_program *program, const bt_token *name, bt_error *error) {
    char *text = bt_copy_span(name->at, (size_t)(name->end - name->at));
    const bt_variable *variable = bt_program_variable(program, text, error);
    free(text);
    if (!variable || !variable->smart) return variable;
    bt_fail(error, BT_INVALID, "%s is worked out from other variables; set one of those",
            variable->name);
    return NULL;
}

bt_expression *bt_assignment_compile(const bt_program *program, const char *raw,
                                     const bt_variable **variable, uint32_t *fault,
                                     bt_error *error) {
    bt_token name = bt_lex(raw), comma = bt_lex(name.end);
    *fault = (uint32_t)(name.at - raw);
    *variable = target(program, &name, error);
    if (!*variable) return NULL;
    if (!bt_token_is(&comma, ",")) {
        *fault = (uint32_t)(comma.at - raw);
        bt_fail(error, BT_INVALID, "a comma is due here; write [Set(%s, expression)]",
                (*variable)->name);
        return NULL;
    }
    bt_expression *expression = bt_expression_compile(program, comma.end, strlen(comma.end),
                                                      bt_wanted_by(*variable), fault, error);
    *fault += (uint32_t)(comma.end - raw);
    return expression;
}
