/* The `raw` text of the action Set: a variable, a comma and an expression. */
#pragma once

#include "yarn/expression/expression.h"

/* Gives the expression, and its `variable`. Fails as bt_expression_compile() does, with `*fault` an
 * offset in `raw`. */
bt_expression *bt_assignment_compile(const bt_program *program, const char *raw,
                                     const bt_variable **variable, uint32_t *fault,
                                     bt_error *error);
