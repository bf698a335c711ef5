/* Variables that are likely misspelt. Yarn needs no declaration, so each slip makes a new one. */
#pragma once

#include "check/survey.h"

/* The variable of an Ask must hold a text or a number. With no `spot` it is only noted. */
void bt_variables_check_asked(bt_survey *survey, const bt_spot *spot, const char *name);
/* Once every action has been seen. */
void bt_variables_check(bt_survey *survey);
