/* Fog and ambient light. `which` is BT_IS_FOG or BT_IS_AMBIENT throughout. */
#pragma once

#include "time/tween.h"

static inline const char *bt_light_name(bt_shape which) {
    return which == BT_IS_FOG ? "fog" : "ambient";
}

/* Gives a scene the light of its definition, and then of its level. */
void bt_light_reset(bt_core *core, bt_scene *scene);

/* Fails, naming the key, if the scene could not take these values. NULL is one with no fog. */
bool bt_light_check(const bt_scene *scene, bt_shape which, const bt_json *values, bt_error *error);
/* Changes the keys that `values` has: at once, or with a tween of the scene, over its time. */
void bt_light_change(bt_core *core, bt_scene *scene, bt_shape which, const bt_json *values,
                     bt_tween *tween);
/* Returns it to no fog, or to white light. */
void bt_light_clear(bt_core *core, bt_scene *scene, bt_shape which);

/* All its keys, as they are now or as their tweens will leave them. The caller frees it. */
bt_json *bt_light_get(bt_scene *scene, bt_shape which, bool goal);
/* Whether it changes no pixel. */
bool bt_light_neutral(const bt_scene *scene, bt_shape which);

enum { BT_LIGHT_NUMBERS = 9 };

/* Three colours, written to `light`: what an image's pixels are multiplied by at its top and at its
 * bottom, and what is then added. No numbers at all if that changes nothing. */
bt_numbers bt_light_on(const bt_object *object, double light[BT_LIGHT_NUMBERS]);
/* Whether the light would change an object's pixels. */
bool bt_light_reaches(const bt_object *object);
