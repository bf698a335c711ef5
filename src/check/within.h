/* Places inside the strings of a JSON file. */
#pragma once

#include "check/survey.h"

/* The place of the byte at `offset` in the value of the string `spot.node`, whatever escapes it is
 * written with. It costs a pass over the file. A spot that is not in JSON is left as it is. */
bt_spot bt_spot_within(bt_spot spot, uint32_t offset);
