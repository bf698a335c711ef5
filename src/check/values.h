/* The texts that a story holds as values, and shows: a `text:` row translates each. */
#pragma once

#include "check/survey.h"

typedef BT_ARRAY(bt_use) bt_shown_values;

/* Each constant that reaches a line, an option or a character's name, directly or by way of
 * variables. The caller frees the array. */
bt_shown_values bt_values_shown(const bt_survey *survey);
