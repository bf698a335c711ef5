/* Explore, Detour, Resume and Set: that each is in its place, and that each wait can be ended. */
#pragma once

#include "check/actions.h"

/* Fails with `invalid` for a built-in action that cannot be where it is. */
bool bt_rooms_allow(const bt_action_site *site, const bt_action *action, bt_error *error);
/* Looks at a button's actions together, and notes whether it is a door or a hotspot. */
void bt_rooms_check_button(bt_survey *survey, const bt_action_site *site,
                           const bt_actions *actions);
/* Once the graph is whole. */
void bt_rooms_check(bt_survey *survey);
