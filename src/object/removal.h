/* Removing objects, components and scenes. Each call changes the tree at once, and puts the
 * onRemoved hooks on the agenda. A removed object waits, to be added again or taken from its pool,
 * until a flush.
 */
#pragma once

#include "object/world.h"

/* Harmless on one that has been removed. */
void bt_object_remove(bt_core *core, bt_object *object);
void bt_component_remove(bt_core *core, bt_component *component);

/* Removes the scene's objects, and makes its default camera as new. Unless `all`, what is
 * persistent stays, with its children. */
void bt_remove_objects(bt_core *core, bt_scene *scene, bool all);
/* Frees removed objects until only the latest `kept` can be added again. */
void bt_flush_objects(bt_core *core, bt_scene *scene, uint32_t kept);

/* Leaves, with the scenes inside it: the unload callbacks; every onExit, child first; every
 * onRemoved and onClear(true); and then the DOM goes. Harmless on one that is leaving. */
void bt_scene_leave(bt_core *core, bt_scene *scene);
/* The task that calls onClear(includingPersistent). */
bt_work bt_scene_cleared;
