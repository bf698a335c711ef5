/* The stage, as far as it can decide what happens: which scenes are on it, which sprites the story
 * has made, and which of the scenes' own objects it has shown or hidden. */
#pragma once

#include "tester/state.h"

/* The one that the player has now. */
const bt_tableau *bt_tableau_here(bt_tester *t);
/* Whether a button on the stage can move the game at any time, and so at any line. */
bool bt_tableau_can_interrupt(bt_tester *t);
void bt_tableaus_free(bt_tester *t);
