/* The built-in markup of a line, an option or a translation. */
#pragma once

#include "check/survey.h"
#include "yarn/text/render.h"

/* Notes each wrong value and missing icon. Returns whether it noted any, which then explains the
 * line's own warning better. */
bool bt_markup_check(bt_survey *survey, const bt_spot *spot, const bt_line *line, bool is_option);
/* Whether an action is only a tag that was left open, which bt_markup_check() tells of. */
bool bt_markup_is_unclosed(const bt_survey *survey, const bt_action *action);
