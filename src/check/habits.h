/* What a writer brings from another language, such as True, = in a condition or "jump to". Each
 * would fail, with a message that knows nothing of what was meant. */
#pragma once

#include "check/mender.h"

/* For a line of a node's body. */
void bt_habits_mend(bt_mender *self);
