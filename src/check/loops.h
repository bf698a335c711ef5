/* Scenes whose dialogue leads straight back to them, which play would stop at its limit. */
#pragma once

#include "check/survey.h"

/* Notes only a loop that is certain: one with no line, question, wait or condition on its way. */
void bt_loops_check(bt_survey *survey);
