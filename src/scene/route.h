/* Brings back a saved route, whose levels should have loaded: see level.h. */
#pragma once

#include "scene/stage.h"

/* For a running scene. It gives up any other level that is on its way, and returns whether the
 * objects are about to be replaced. */
bool bt_level_restore(bt_core *core, bt_scene *scene, const bt_json *route, bool at_start);
/* For one that has no objects yet. */
void bt_level_begin_with(bt_core *core, bt_scene *scene, const bt_json *route, bool at_start);
