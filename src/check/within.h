/* Places inside the strings of a JSON file. */
#pragma once

#include "check/survey.h"

/* The place of the byte at `offset` in the value of the string `spot.node`, whatever escapes it is
 * written with. A spot that is not in JSON is left as it is. */
bt_spot bt_spot_within(const bt_survey *survey, bt_spot spot, uint32_t offset);
/* Where the last member of a map ends, or with none its opening brace. `at` is the map's place. */
const char *bt_members_end(const char *at);
