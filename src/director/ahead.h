/* What to preload while the player reads. */
#pragma once

#include "director/director.h"

/* Writes a list of the actions that may come next: in a project that predicts, down every branch
 * for some way; else those of the present node, the first time that it is asked. */
void bt_ahead_put(bt_director *director, bt_wire *wire);
