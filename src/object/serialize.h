/* From objects back to definitions. */
#pragma once

#include "object/world.h"

/* Takes in what a script's instance holds now, as a map of the values that are not defaults. */
void bt_actor_take_values(bt_actor *actor, const bt_json *values);

/* The scene's saveable objects as a list that builds them again. A prefab instance keeps its link,
 * and only what differs from the prefab. The caller frees it. */
bt_json *bt_serialize_objects(bt_core *core, const bt_scene *scene);
