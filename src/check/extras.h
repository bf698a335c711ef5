/* The project's `persistent` and `gallery`. */
#pragma once

#include "check/survey.h"

/* It comes after all that shows or plays a file has been checked. */
void bt_extras_check(bt_survey *survey);
