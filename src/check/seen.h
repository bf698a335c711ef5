/* The names that are written out in calls of seen() and visited(): each must be a file or a node.
 */
#pragma once

#include "check/survey.h"
#include "yarn/expression/expression.h"

void bt_seen_check_story(bt_survey *survey);
/* `spot` is the string that holds the expression, which may be NULL. */
void bt_seen_check_expression(bt_survey *survey, bt_spot spot, const bt_expression *expression);
