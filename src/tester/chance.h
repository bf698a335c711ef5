/* Where a move can go more than one way: a random draw, or an answer from outside the story.
 *
 * The search plays the move again for each way, and the sample takes one at random. */
#pragma once

#include "tester/state.h"

/* Sets the next play of the move to go a way that none has. Returns whether there is one. */
bool bt_chance_go_on(bt_tester *t);
/* From 0 up to, but not including, `count`; the same each time that the test is run. */
uint32_t bt_chance_roll(bt_tester *t, uint32_t count);

/* The machine is about to run this call, or to choose among its candidates. Each sets its random
 * number, so that it gives this play's outcome. */
void bt_chance_draw(bt_tester *t, const bt_instruction *call, bool matters);
void bt_chance_choose_member(bt_tester *t);

/* Values that the story tells apart, as far as its constants show. They borrow their texts. */
bt_value bt_chance_guess_result(bt_tester *t, const bt_instruction *call);
bt_value bt_chance_guess_answer(bt_tester *t, const bt_variable *variable);

/* The random number at an index, from 0, in a game with this seed. */
double bt_chance_number(uint32_t seed, uint32_t index);
