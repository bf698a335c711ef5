/* Scenes as data: serialize(), storeScene(), and scenes that are made from code. */
#pragma once

#include "scene/switch.h"

#define BT_UNTITLED "untitled"

/* A scene file that builds the scene as it is now. The caller frees it. NULL for no room. */
bt_json *bt_scene_serialize(bt_core *core, bt_scene *scene, bt_error *error);

/* A definition outside the registry, which the caller holds and must release. Takes `json`. */
bt_resource *bt_scene_define(bt_core *core, const char *name, bt_json *json, bt_error *error);
/* Replaces the current scene with a blank one, at once. */
void bt_scene_blank(bt_core *core);

bool bt_snapshot_store(bt_core *core, bt_error *error);
/* The snapshot is kept until the switch can no longer fail. */
bt_switch *bt_snapshot_restore(bt_core *core, const bt_json *options, bt_error *error);
/* Gives a scene that was just built from the snapshot its own definition back, for restart(), and
 * lets the snapshot go. */
void bt_snapshot_hand_over(bt_core *core, bt_scene *scene);
void bt_snapshot_clear(bt_core *core);
