/* The action Set. */
#pragma once

#include "core/core.h"

/* After a reset: gives back what Set gave while no game had begun, or in the press that resets. */
void bt_set_again(bt_core *core);
/* With the core at rest: forgets that, once a game has begun. */
void bt_set_follow(bt_core *core);
