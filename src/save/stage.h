/* The section "stage": which scenes are there, and what the story has changed in each.
 *
 *   { "scene": name, "definition": only for a scene that was made from code,
 *     "objects", "camera", "cameras", "fog", "ambient": as staging.h has them,
 *     "nested":   [{ "scene", "key", "objects", ... }]  those in which the story changed something,
 *     "attached": [{ "scene", "key", "target": an object's id, "persistent", "byGame", ... }] }
 */
#pragma once

#include "save/sections.h"

/* The id of the object that a scene is attached in, or NULL. */
const char *bt_attachment_target(const bt_scene *scene);
/* Whether a scene has an entry in "attached". */
bool bt_attachment_is_saved(const bt_scene *scene);

/* Attaches the scene of an entry of "attached". NULL if its target has gone. */
bt_request *bt_stage_attach(bt_core *core, const bt_json *entry);
