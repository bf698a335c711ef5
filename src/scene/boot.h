/* The beginning: the project, its script, the splash scenes and the start scene. */
#pragma once

#include "scene/stage.h"

/* Loads the project from `path`, or takes `inline_project`. Resolves to the project's JSON. */
bt_request *bt_project_open(bt_core *core, const char *path, const bt_json *inline_project);
/* Runs the project's script once it has loaded. Returns whether that moved anything on. */
bool bt_project_run(bt_core *core);

/* Shows each splash scene and then the start scene; or only `instead`, unless that is NULL. Any
 * other switch ends it. `first` has the options of the first switch, or is NULL. */
bt_request *bt_boot(bt_core *core, const bt_resource *instead, const bt_json *first);
