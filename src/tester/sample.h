/* Plays games at random, the same ones each time, for a story that the search cannot finish. */
#pragma once

#include "tester/state.h"

void bt_sample_begin(bt_tester *t);
/* Plays one move. Returns whether more are worth playing. */
bool bt_sample_step(bt_tester *t);
