/* Comes to every state, in the order of how many decisions it takes to get there. */
#pragma once

#include "tester/state.h"

void bt_search_begin(bt_tester *t);
/* Plays one move, or applies the rules of one. Returns whether there is more to do. */
bool bt_search_step(bt_tester *t);
void bt_search_free(bt_tester *t);
