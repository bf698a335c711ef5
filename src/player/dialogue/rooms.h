/* The way to player/rooms, which is late code. Each of these does nothing until that is here. */
#pragma once

#include "core/core.h"

typedef struct {
    unsigned told;      /* what decided, when the page last heard, which hotspots are live; or 0 */
    bt_handle focus;    /* the button that was last pressed in the wait, or offered the focus */
    bool focus_due;     /* it is to be offered again */
    bt_handle stepping; /* the press whose step is `book.unfinished` */
    bt_handle keeper;   /* the press that last added to the saver's `kept` */
} bt_rooms;

/* With the core at rest: follows the end of a press, and the wait. Returns whether a press ended.
 */
bool bt_rooms_follow(bt_core *core);
