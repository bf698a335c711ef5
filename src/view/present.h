/* Telling the page what has changed. An object that did not change costs nothing. */
#pragma once

#include "object/world.h"

/* Takes the next object that has changed, with what changed in it. NULL when there is none. */
bt_object *bt_present_next(bt_core *core, uint64_t *dirty);
/* Sends those changes. */
void bt_present(bt_core *core, bt_object *object, uint64_t dirty);
/* Shows every object's words again, after the language has changed. */
void bt_present_words(bt_core *core);
