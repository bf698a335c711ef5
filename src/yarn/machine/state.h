/* What the parts of the machine share. */
#pragma once

#include "yarn/machine/machine.h"

enum { BT_MAX_DETOURS = 10000 };

/* Every change to a slot goes through here, so that the journal sees it. Takes `value`. */
void bt_slot_write(bt_machine *machine, uint32_t slot, bt_value value);
/* Exchanges a slot's value, unseen by the journal. */
void bt_slot_swap(bt_machine *machine, uint32_t slot, bt_value *value);

uint32_t bt_counter_slot(const bt_machine *machine, uint32_t counter);
double bt_counter(const bt_machine *machine, uint32_t counter);
/* Adds one. Harmless on 0, which is no counter. */
void bt_count(bt_machine *machine, uint32_t counter);
/* A node counts as visited once it is left, from a statement. Harmless on NULL. */
void bt_count_visit(bt_machine *machine, const bt_statement *from);

uint32_t bt_detour_slot(const bt_machine *machine, uint32_t level);
void bt_push_detour(bt_machine *machine, const bt_statement *from);
/* The statement that a detour will come back to; 0 is the outermost. */
const bt_statement *bt_detour(const bt_machine *machine, uint32_t level);

/* From 0 up to, but not including, 1. */
double bt_random(bt_machine *machine);
/* Clears what is shown and what comes next. */
void bt_clear_place(bt_machine *machine);

bt_checkpoint *bt_journal_mark(const bt_journal *journal, uint32_t mark);
/* The story is taking a new course: forgets the marks ahead. */
void bt_journal_diverge(bt_journal *journal);
/* Takes `old`, the value that `slot` had. */
void bt_journal_note(bt_machine *machine, uint32_t slot, bt_value old);
void bt_journal_clear(bt_journal *journal);

/* Works out an operator or a built-in function. Unset, with an error, on failure. */
bt_value bt_operate(bt_op op, const bt_value *left, const bt_value *right, bt_error *error);
bt_value bt_call_builtin(bt_machine *machine, bt_builtin builtin, const bt_value *arguments,
                         bt_error *error);
/* The most salient of the candidates, which it clears, or NULL. */
const bt_statement *bt_select(bt_machine *machine);
