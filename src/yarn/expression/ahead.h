/* Expressions that `butai build` has compiled, for a player that has no compiler. They travel in
 * the story's first chapter. */
#pragma once

#include "yarn/expression/expression.h"

/* What one is filed under in a program's `expressions`. The caller frees it. */
char *bt_expression_key(const char *source, size_t length, bt_wanted wanted);

/* As bt_expression_compile(), but it fails on any that the build did not meet. */
bt_expression *bt_expression_recall(const bt_program *program, const char *source, size_t length,
                                    bt_wanted wanted, bt_error *error);
