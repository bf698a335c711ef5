/* The author's own actions, which outrank the built-in ones. */
#pragma once

#include "action/declaration.h"
#include "action/syntax.h"
#include "player/player.h"

/* NULL if the author has none of that name. */
bt_thing *bt_action_own(const bt_core *core, const char *name);
/* Adds an action of the author's, in place of an earlier one or a built-in one of that name. */
bt_thing *bt_action_define(bt_core *core, const char *name, bt_error *error);
/* The built-in action of that name; NULL if there is none, or the author's outranks it. */
const bt_declaration *bt_action_built_in(const bt_core *core, const char *name);
/* Whether this built-in action is among those from `first` on. */
bool bt_actions_include(const bt_core *core, const bt_actions *actions, uint32_t first,
                        bt_action_code code);
/* Fails with `invalid`, and the name that was probably meant. */
bool bt_action_unknown(const bt_core *core, const char *name, bt_error *error);
