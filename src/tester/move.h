/* Plays a move: puts the player in a state, makes the decision, and follows it to a station. */
#pragma once

#include "tester/state.h"

/* Plays it from `t->state`, which is one state: every way that it can go, or in a sample one. */
bt_move_rule *bt_move_play(bt_tester *t, bt_station *from, uint32_t move);
/* Whether it is ever worth playing there. */
bool bt_move_exists(const bt_station *from, uint32_t move);
void bt_moves_free(bt_tester *t);
