/* The frame. */
#pragma once

#include "object/world.h"

/* Puts one frame on the agenda: start what has not started; the fixed steps; tweens, onUpdate and
 * coroutines; onLateUpdate; the end-of-frame coroutines. */
void bt_frame(bt_core *core);

/* Whether anything would happen in one. */
bool bt_frame_wanted(bt_core *core);
