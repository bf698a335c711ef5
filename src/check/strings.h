/* `butai strings`: gives each line an id, and brings a locale's table up to date. */
#pragma once

#include "check/survey.h"

/* Writes what is to change, as the Plan of web/cli/survey.ts. Fails if a file that it depends on
 * has a fault. No translation is ever dropped: a row that nothing uses any more is marked. */
bool bt_strings_plan(bt_survey *survey, const char *locale, bt_wire *wire, bt_error *error);
