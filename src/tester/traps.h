/* Finds the loops and the rooms from which no play ends the story. */
#pragma once

#include "tester/state.h"

/* The search must have come to its end. */
void bt_traps_find(bt_tester *t);
