/* Scene instances: making one, and walking nested ones. Mounting is in scene/mount.h, and leaving
 * in removal.h. */
#pragma once

#include "object/world.h"

/* An instance with no objects, on no page yet. It belongs to `host`, else to `parent`, else to
 * the world. The glue gives it the payload of `source`. */
bt_scene *bt_scene_new(bt_core *core, bt_resource *definition, bt_scene *parent, bt_object *host,
                       bt_handle source);

/* Fails with `state` unless the scene is there and is not being emptied. Takes NULL. */
bool bt_scene_usable(const bt_scene *scene, bt_error *error);

/* Calls `visit` on each scene directly inside this one, or with NULL on those inside none. */
typedef void bt_scene_visitor(bt_core *core, bt_scene *scene, void *context);
void bt_each_nested(bt_core *core, bt_scene *scene, bt_scene_visitor *visit, void *context);

/* Adds to world->on_load or on_unload, after those of no greater order. */
bt_callback *bt_callback_new(bt_core *core, bt_list *callbacks, double order);
/* Runs such a list on the scene. */
void bt_run_callbacks(bt_core *core, const bt_list *callbacks, bt_scene *scene);
/* Cancels the manager's waits that are not persistent, as clearing any scene does. */
void bt_cancel_manager_waits(bt_core *core);

void bt_world_free(bt_core *core);
