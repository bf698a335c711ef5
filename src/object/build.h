/* From definitions to objects. No hook runs here: bt_wake() follows. */
#pragma once

#include "object/world.h"

/* An object, its JSON and its messages, with some to spare. */
enum { BT_BYTES_AN_OBJECT = 1024 };

/* Builds the objects of the scene's level, or of its definition. An object that a restart has
 * spared keeps its place instead of being built twice. A faulty prefab instance is reported. */
void bt_build_scene(bt_core *core, bt_scene *scene);

/* Checks a definition from code, whole, and then builds it; on failure nothing has changed.
 * `adopted` says that JavaScript brings the instance of its root. */
bt_object *bt_build_object(bt_core *core, bt_scene *scene, const bt_json *definition,
                           bt_object *parent, bool adopted, bt_error *error);

/* Fails on the first type or component in a list of objects that `scene` does not know. */
bool bt_build_check_names(const bt_core *core, const bt_scene *scene, bt_check *check,
                          const bt_json *objects);

/* Fails with `limit` unless so many more objects, at that depth, can be live. */
bool bt_build_has_room(const bt_core *core, double objects, uint32_t depth, bt_error *error);
