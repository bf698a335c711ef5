/* The way to the late code that only some casts need: portraits.c, names.c and dim.c. */
#pragma once

#include "core/request.h"

/* Whether the project's does. Its story and its actions then wait for BT_RARE. For any other, that
 * code does nothing, and so may be left out while it is not here. */
bool bt_cast_needs_code(const bt_core *core);
