/* Better mends than a player has room for. Each rewrites an error, if it knows what was meant. */
#pragma once

#include "action/syntax.h"
#include "check/survey.h"

/* For a built-in action whose arguments have been refused. */
void bt_advise_arguments(const bt_action *action, bt_error *error);
/* For an action that nothing defines. Returns whether it knew. */
bool bt_advise_unknown(const bt_survey *survey, const bt_action *action, bool is_in_line,
                       bt_error *error);
/* For a condition that is no Bool. `empty` is an empty string, as that file writes one. */
void bt_advise_comparison(bt_error *error, const char *empty);
