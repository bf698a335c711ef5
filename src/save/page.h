/* The section "page": what each of the page's defineState() gave, by its name.
 *
 * The page is asked with the scripts, and the core keeps the last value of each name. So one that
 * has no definition now is saved again as it was loaded. */
#pragma once

#include "save/sections.h"

/* Takes in the page's answer, a map. `failure` is of a name that is missing from it. */
void bt_page_states_answered(bt_core *core, const bt_json *answer, bt_error *failure);
