/* The texts that a story holds as values. A `text:` row translates each that it shows, and a file
 * must be at each that an object takes as a path. */
#pragma once

#include "check/survey.h"

typedef BT_ARRAY(bt_use) bt_shown_values;

/* Each constant that reaches a line, an option or a character's name, directly or by way of
 * variables. The caller frees the array. */
bt_shown_values bt_values_shown(const bt_survey *survey);

/* Warns if there is no file at a path that a bound key will take. "" is none. */
void bt_value_check_file(bt_survey *survey, const bt_use *path);
/* The same for each constant that reaches one of `file_variables`. */
void bt_values_check_files(bt_survey *survey);
