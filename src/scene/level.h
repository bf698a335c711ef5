/* Changing what a running scene holds: adding to it, clearing it, restarts and levels. */
#pragma once

#include "scene/stage.h"

/* Fails with `state` unless objects can be added to the scene now. Takes NULL. */
bool bt_level_open(const bt_scene *scene, bt_error *error);

/* Builds an object and runs its hooks, as bt_build_object() describes. */
bt_object *bt_level_add(bt_core *core, bt_scene *scene, const bt_json *definition,
                        bt_object *parent, bool adopted, bt_error *error);

/* Removes its objects, the persistent ones too if `all`, and calls onClear. */
void bt_level_clear(bt_core *core, bt_scene *scene, bool all);
/* Clears it and builds its level again, or with `full` its own definition. */
void bt_level_restart(bt_core *core, bt_scene *scene, bool full);
/* Loads another scene file, and then replaces the objects with that file's. The newest wins.
 * NULL after too many redirects. */
bt_request *bt_level_load(bt_core *core, bt_scene *scene, bt_resource *level, bt_error *error);

/* The file whose objects it holds: its level, or else its own definition. */
bt_resource *bt_level_of(const bt_scene *scene);

/* A scene's route is [{ "level" }]: the earlier levels that it has persistent objects from, and
 * then the present one. It is NULL in the scene's own definition. This sets it, and no object. */
void bt_level_set_route(bt_core *core, bt_scene *scene, const bt_json *route);
