/* What rooms do with the core at rest. */
#pragma once

#include "core/core.h"

/* Returns whether a press has ended, which may leave an autosave due. */
bool bt_rooms_rest(bt_core *core);
