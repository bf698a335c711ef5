/* Sets the stage as the page that has been turned to has it. The story is there already. */
#pragma once

#include "core/core.h"

void bt_restage(bt_core *core);
/* Whether the stage has yet to follow a step or a load. */
bool bt_is_restaging(const bt_core *core);
