/* The project's characters. */
#pragma once

#include "check/survey.h"

/* Checks each character's own keys. */
void bt_cast_check(bt_survey *survey);
/* The variables in their names. It needs a story that has compiled. */
void bt_cast_check_names(bt_survey *survey);
