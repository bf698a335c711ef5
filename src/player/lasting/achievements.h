/* The achievements of the project's `gallery`. Each is earned once its `if` holds, and for good. */
#pragma once

#include "core/core.h"

/* Begins to watch those that are not earned, for as long as `owner` lasts. The story has compiled,
 * and BT_EXPRESSIONS is here. */
void bt_achievements_watch(bt_core *core, bt_list *owner);
bool bt_achievement_is_earned(const bt_core *core, const bt_json *achievement);
