/* The wait of <<Explore>>, and the steps that buttons make. This is late code.
 *
 * The wait is a page with no words, like a choice that is left unmade. A button that changes the
 * game under the page in view supersedes that page with a copy: Back then has a step to undo, and
 * the history has the words once. */
#pragma once

#include "director/director.h"

/* Makes a page of the wait that the machine is at, whose action is running. */
void bt_flow_explore(bt_director *director);

/* The moves that leave a page, as in flow.h. The first two need the wait to be in view. */
bool bt_flow_detour(bt_director *director, const bt_json *stage, const bt_title *title,
                    bt_error *error);
void bt_flow_resume(bt_director *director, const bt_json *stage);
/* The copy is `book.unfinished`, until the caller clears that. */
void bt_flow_supersede(bt_director *director, const bt_json *stage);

/* For an action of the story's own, in a detour. Returns false if that is from no wait. */
bool bt_flow_leave_wait(bt_director *director);
