/* Options that Yarn groups in another way than their writer meant. */
#pragma once

#include "check/survey.h"

void bt_choices_check(bt_survey *survey);
