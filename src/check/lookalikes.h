/* Lines that are code, a comment or markup to another tool, and to Yarn only words. */
#pragma once

#include "check/survey.h"
#include "yarn/text/render.h"

/* Returns whether it has noted one, which then explains all else that is odd about the line. */
bool bt_lookalikes_check(bt_survey *survey, const bt_statement *statement, const bt_line *line);
