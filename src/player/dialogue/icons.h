/* The pictures of [icon]: they are fetched ahead, and a page waits for its own. This is in the
 * cinema. */
#pragma once

#include "director/director.h"
#include "load/resource.h"

/* Zeroed when new. The owner frees the arrays. */
typedef struct {
    bt_resources in_view, ahead; /* held; the first urgently */
    bt_handle wait;              /* the request for those in view that have not come */
} bt_icons;

/* Sees each note that is taken. Returns whether it would show a page whose icons have not come, in
 * which case it has been announced again. */
bool bt_icons_put_off(bt_core *core, bt_note_kind note);
