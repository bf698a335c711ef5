/* storeScene() and restoreScene(): one state, with the section "contents" alone. */
#pragma once

#include "scene/switch.h"

bool bt_store_scene(bt_core *core, bt_error *error);
/* The state is kept until the switch can no longer fail. */
bt_switch *bt_store_restore(bt_core *core, const bt_json *options, bt_error *error);
void bt_store_clear(bt_core *core);
