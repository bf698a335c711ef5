/* The actions of a line, a command or a chosen option, one after another. */
#pragma once

#include "director/director.h"

/* The next action of the rendered cue; NULL if none is left, or it waits for the player. */
const bt_span *bt_acting_next(bt_director *director);
/* Writes the note that begins it. False if it has to wait, or the story was ended with `limit`. */
bool bt_acting_begin(bt_director *director, const bt_span *action, bt_wire *wire);
/* The action has ended, well or not. A stale token is harmless. */
void bt_acting_end(bt_director *director, uint32_t token);
/* How many actions a save or a page must come back to. */
uint32_t bt_acting_unfinished(const bt_director *director);
