/* The project's `persistent` and `gallery`. */
#pragma once

#include "check/survey.h"

/* It comes after all that shows or plays a file has been checked. */
void bt_extras_check(bt_survey *survey);
/* A page that Menu opens. One of the gallery is there only if its list has an entry. */
void bt_extras_check_page(bt_survey *survey, const bt_spot *spot, const char *page);
