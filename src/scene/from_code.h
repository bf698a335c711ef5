/* Scenes as data: serialize(), and scenes that are made from code. */
#pragma once

#include "scene/switch.h"

#define BT_UNTITLED "untitled"

/* A scene file that builds the scene as it is now. The caller frees it, and asks for room first. */
bt_json *bt_scene_file(bt_core *core, bt_scene *scene);
bool bt_scene_file_has_room(const bt_scene *scene, bt_error *error);
/* Does both. NULL for no room. */
bt_json *bt_scene_serialize(bt_core *core, bt_scene *scene, bt_error *error);

/* A definition outside the registry, which the caller holds and must release. Takes `json`. */
bt_resource *bt_scene_define(bt_core *core, const char *name, bt_json *json, bt_error *error);
/* Replaces the current scene with a blank one, at once. */
void bt_scene_blank(bt_core *core);
