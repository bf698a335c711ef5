/* The files that an action needs, as the types of its parameters tell. */
#pragma once

#include "action/binding.h"
#include "object/world.h"

/* The path of the picture that it shows, which the caller frees; NULL if it shows none. */
char *bt_action_picture(const bt_core *core, const bt_binding *arguments);
/* Its sounds as a list to choose from, which the caller frees; NULL if it plays none. */
bt_json *bt_action_sounds(const bt_binding *arguments);

/* Preloads what an action would need, at low priority: its picture and, if the project predicts,
 * its scene and its sound. */
void bt_action_prefetch(bt_core *core, const bt_action *action);
/* If the project predicts, preloads the scenes that a scene's buttons lead to or attach. */
void bt_buttons_prefetch(bt_core *core, bt_scene *scene);
