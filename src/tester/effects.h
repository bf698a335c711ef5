/* The tester as the player's program: it supplies files, answers questions and lets time pass. */
#pragma once

#include "tester/state.h"

/* Performs the effects that there are. */
void bt_effects_perform(bt_tester *t);
/* Goes on until the game waits for a decision or for the next line, and says at what. Returns false
 * if the play is over first. */
bool bt_effects_settle(bt_tester *t, bt_stand_kind *kind);

/* Stands for each of the project's own. `tester` is a bt_tester. */
butai_function bt_effects_function;
