/* The section "page": what each of the page's defineState() gave, by its name.
 *
 * The page is asked with the scripts, and the core keeps the last value of each name. So one that
 * has no definition now is saved again as it was loaded. */
#pragma once

#include "base/call.h"
#include "save/sections.h"

/* Takes in the call STATES_SAVED: a map of states, or why one could not be had. */
void bt_page_states_answered(bt_core *core, const bt_call *call);
