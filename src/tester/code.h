/* The shapes in a story's code that the tester goes by. */
#pragma once

#include "action/syntax.h"
#include "yarn/program.h"

typedef BT_ARRAY(uint32_t) bt_indices;

/* Whether it is part of an expression. A run of those ends at the instruction that takes the value.
 */
static inline bool bt_code_computes(const bt_instruction *at) {
    return at->op < BT_OP_YIELD;
}

/* The instruction that takes the value of the expression which `at` is in. */
const bt_instruction *bt_code_taker(const bt_instruction *at);

bool bt_code_calls(const bt_instruction *at, bt_builtin builtin);
bool bt_code_calls_host(const bt_instruction *at);
bool bt_code_draws(const bt_instruction *at);
/* Whether it may be an error with some values. */
bool bt_code_may_fail(const bt_instruction *at);
/* The same for any part of the expression whose value this takes. */
bool bt_code_may_fail_before(const bt_instruction *taker);

/* The machine's slot of a counter. */
uint32_t bt_code_count_slot(const bt_program *program, uint32_t counter);
/* Appends the slots that this instruction itself may read. A smart variable has one, though the
 * machine leaves it empty. */
void bt_code_add_reads(const bt_program *program, const bt_instruction *at, bt_indices *slots);

/* In a list of options, where the code of the next begins, or else the prompt. `at` is that of one.
 */
uint32_t bt_code_next_option(const bt_program *program, uint32_t at);
/* Whether a node does nothing more once this detour has come back. */
bool bt_code_is_last(const bt_program *program, const bt_statement *detour);

/* The actions of a line, an option or a command, with BT_UNKNOWN_VALUE for each value. The caller
 * frees them. */
bt_actions bt_code_actions(const bt_statement *statement);
/* Whether its values can decide more than the words that are read. */
bool bt_code_acts_on_values(const bt_statement *statement);
