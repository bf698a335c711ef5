/* The expressions that stand in the strings of JSON files. Each `spot` is that of a string, or of
 * an object, and a finding is placed at the very character. */
#pragma once

#include "check/survey.h"
#include "yarn/expression/expression.h"

/* The story that expressions are typed against. NULL if it cannot be read, or after noting that
 * `who` needs one. */
const bt_program *bt_expect_story(bt_survey *survey, const bt_spot *spot, const char *who);

/* Checks a string that is one expression. Harmless with no `spot.node`. */
void bt_expression_check(bt_survey *survey, bt_spot spot, bt_wanted wanted);

/* Checks an object's `if`, its `bind` and the values in its words, and adds those words to the
 * labels. `type` is BT_TYPE_OWN if only a prefab can tell. */
void bt_expressions_check_object(bt_survey *survey, bt_spot spot, bt_type type);
