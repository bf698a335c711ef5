/* The hooks of objects and components, from the constructor to onStart.
 *
 * Each call changes the tree at once and puts the hooks on the agenda. Every task looks at the
 * life of its actor first, so a hook runs once however the calls are nested. */
#pragma once

#include "object/world.h"

/* Constructs what is new under `top`, then runs every onAwake, then every onAdded. With NULL it
 * does so for the whole scene. */
void bt_wake(bt_core *core, bt_scene *scene, bt_object *top);
/* The same for one component, which also starts if its object has. */
void bt_wake_component(bt_core *core, bt_component *component);

/* Starts the scene's active objects and components. Their updates begin with the next frame. */
void bt_start_objects(bt_core *core, bt_scene *scene);
/* Starts what has been added or enabled since the last frame, in time for this one. */
void bt_start_newcomers(bt_core *core);

/* Puts a removed object back with its children, or moves a live one. */
bool bt_object_add(bt_core *core, bt_object *top, bt_object *parent, bt_error *error);
