/* What the rest of the story asks of this folder, once BT_EXPRESSIONS is here. */
#pragma once

#include "core/core.h"

/* Brings all that is watched up to date, with the core at rest. Returns whether anything
 * happened. */
bool bt_screens_run(bt_core *core);
/* Every watch has ended. */
void bt_screens_free(bt_core *core);
