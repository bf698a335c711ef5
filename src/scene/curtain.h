/* What the player sees of a switch: the curtain, transitions, the lock on input and progress. The
 * core keeps the time, and the browser animates. */
#pragma once

#include "scene/stage.h"

typedef struct {
    const char *name; /* borrowed; NULL for a fade */
    char color[8];
} bt_transition;

/* Reads a `transition`: a name, a colour, or a map of both. NULL is the fade through the
 * stage's own colour. Fails for a name that nobody has defined. */
bool bt_transition_read(const bt_core *core, const bt_json *value, bt_transition *transition,
                        bt_error *error);

/* Sends the curtain toward a level from wherever it is. `duration` is that of a whole fade. */
void bt_curtain_move(bt_core *core, double to, double duration, const char *color);
/* Whether the curtain, and any transition, has come to rest. */
bool bt_curtain_still(bt_core *core);

/* Keeps a picture of a scene that is about to leave or change, unless one is being kept. */
void bt_curtain_freeze(bt_core *core, const bt_scene *scene);
/* Lets the picture give way to `scene`: by a transition, or with NULL at once. */
void bt_curtain_thaw(bt_core *core, const bt_scene *scene, const char *transition, double duration);

void bt_stage_lock(bt_core *core, bool locked);
/* Shows progress from 0 to 1, or hides it for -1. */
void bt_stage_busy(bt_core *core, double progress);
