/* An object's `if`, its `bind`, and the values in its `text` and `alt`.
 *
 * Each expression is a watch, whose last value is kept. Whenever the object changes, for whatever
 * reason, those values are put back. So nothing else can hold a bound key, and no save needs it. */
#pragma once

#include "object/world.h"

/* Begins to watch the expressions of a live object, once the story is compiled. */
void bt_bound_begin(bt_core *core, bt_object *object);
/* Gives the keys of such an object their values. Returns false if it has asked the glue for a
 * plural category, and is then to be called again. */
bool bt_bound_apply(bt_core *core, bt_object *object);
/* Takes its bound keys away from their tweens. */
void bt_bound_stop_tweens(bt_object *object);
