/* An expression from outside the story's files: in a scene, a button or the project.
 *
 * It is parsed and typed by the story's own compiler, against a program that it leaves as it is.
 * In a player this folder is BT_EXPRESSIONS, and has no core to ask: its callers see that it is
 * here.
 */
#pragma once

#include "yarn/expression/reads.h"
#include "yarn/machine/machine.h"

/* What an expression is for. Zeroed, it takes any value. */
typedef struct {
    const char *who;            /* for messages: "width needs a Number" */
    bt_value_kind kind;         /* unset for any */
    const bt_enum *enumeration; /* or NULL */
    /* It is worked out once, as a step of the game, so it may draw random numbers. Otherwise it is
     * only looked at, and may not. */
    bool rolls;
} bt_wanted;

/* What `Set` wants for this variable. */
bt_wanted bt_wanted_by(const bt_variable *variable);

typedef struct {
    char *source;
    bt_value_kind kind; /* unset if only a host's function can tell */
    bt_reads reads;
    bool is_constant; /* it names no variable and no function */

    /* The rest is private. */
    BT_ARRAY(bt_instruction) code;
    BT_ARRAY(void *) operands;
    uint32_t holders;
} bt_expression;

/* Compiles the first `length` bytes of `source`. The result borrows `program`.
 *
 * Returns NULL with `invalid` or `limit`, whose message has the likely mend and no place. `*fault`,
 * unless that is NULL, is then the offset in bytes of what is wrong. */
bt_expression *bt_expression_compile(const bt_program *program, const char *source, size_t length,
                                     bt_wanted wanted, uint32_t *fault, bt_error *error);
/* Keeps it until one more bt_expression_free(). */
bt_expression *bt_expression_hold(bt_expression *expression);
/* Harmless on NULL. */
void bt_expression_free(bt_expression *expression);

/* Works it out, as bt_machine_query() does a smart variable: it may stop at calls on the way to
 * BT_STOP_VALUE, and must be held until then. It moves neither the story nor, unless it `rolls`,
 * its random numbers. A player uses player/screen/evaluation.h. */
bt_stop bt_expression_run(const bt_expression *expression, bt_machine *machine, bt_error *error);

/* Reads Yarn's tokens from `at`, and returns the first `closer`, such as ')' or '}', that is in no
 * string and closes no bracket of the expression's own. NULL if there is none. */
const char *bt_expression_end(const char *at, char closer);
