/* Going back and forward.
 *
 * Make a mark at each stop that the player may return to. From the first mark on, the machine notes
 * the old value of whatever it overwrites, so a mark costs only what changed since the last one:
 * nothing grows with the size of the story or the length of play. Going to a mark runs no code and
 * calls no function, and playing on from it draws the same random numbers.
 *
 * Marks are consecutive numbers. Once the story moves, or a variable is set, the marks ahead are
 * gone and their numbers will be used again. A reset or a load drops them all. */
#pragma once

#include "yarn/machine/machine.h"

/* Marks the present state. Not while the machine waits for an answer. */
uint32_t bt_machine_mark(bt_machine *machine);
/* Puts the machine as it was at a mark, behind or ahead: `machine->now` shows its cues. Changes
 * made since the last mark are lost. Returns false, changing nothing, if there is no such mark or
 * the machine waits for an answer. */
bool bt_machine_go_to(bt_machine *machine, uint32_t mark);
bool bt_machine_has_mark(const bt_machine *machine, uint32_t mark);
/* Whether writing one value over the other would change nothing, not even by a rounding error. */
bool bt_value_same(const bt_value *a, const bt_value *b);
/* Takes on the state of another machine of the same program, as if it had played there. */
void bt_machine_become(bt_machine *machine, const bt_machine *other);
/* Drops the marks before `mark`, but never the one last made or gone to. */
void bt_machine_drop_marks(bt_machine *machine, uint32_t mark);
