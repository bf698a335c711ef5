/* The expressions that stand in the strings of JSON files. Each `spot` is that of a string, or of
 * an object, and a finding is placed at the very character. */
#pragma once

#include "action/syntax.h"
#include "check/survey.h"
#include "yarn/expression/expression.h"

/* The story that expressions are typed against. NULL if it cannot be read, or after noting that
 * `who` needs one. */
const bt_program *bt_expect_story(bt_survey *survey, const bt_spot *spot, const char *who);

/* Checks a string that is one expression. Harmless with no `spot.node`. */
void bt_expression_check(bt_survey *survey, bt_spot spot, bt_wanted wanted);

/* Checks each Set among the `actions` that were read from a button's string. */
void bt_assignments_check(bt_survey *survey, bt_spot spot, const bt_actions *actions);

/* Warns of values in the words that a button's `action`, such as Notify, shows as they are. */
void bt_expressions_check_prompt(bt_survey *survey, const bt_spot *spot, const char *action,
                                 const char *words);

/* The type of an override for a prefab's child, which only that prefab can tell. */
#define BT_TYPE_UNTOLD ((bt_type)(BT_TYPE_OWN + 1))

/* Checks an object's `if`, its `bind` and the values in its words, and adds those words to the
 * labels. */
void bt_expressions_check_object(bt_survey *survey, bt_spot spot, bt_type type);

void bt_expressions_free(bt_survey *survey);
