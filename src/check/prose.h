/* Words of a line or an option that Yarn takes for its own signs. */
#pragma once

#include "check/survey.h"
#include "yarn/text/render.h"

void bt_prose_check(bt_survey *survey, const bt_statement *statement, const bt_line *line);
