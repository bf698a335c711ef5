/* The actions of a line, a command or a chosen option, one after another. */
#pragma once

#include "director/director.h"

/* The next action of the rendered cue; NULL if none is left, or it waits for the player. */
const bt_span *bt_acting_next(bt_director *director);
/* Where the running one stands in that cue. */
const bt_span *bt_acting_running(const bt_director *director);
/* The first Pause from the next action on, or NULL. */
const bt_span *bt_acting_next_pause(bt_director *director);
/* The note that begins an action; or BREATHE, if it has to wait or the story was ended with
 * `limit`. */
bt_director_note bt_acting_begin(bt_director *director, const bt_span *action);
/* The running action has ended, well or not. Returns whether it took any time. */
bool bt_acting_end(bt_director *director);
