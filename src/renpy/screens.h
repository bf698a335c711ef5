/* Simple screens, as scenes: image maps, and pictures, words and buttons that stand where they are
 * put. */
#pragma once

#include "renpy/game.h"

typedef struct {
    const char *scene; /* NULL if it is not carried over */
    BT_ARRAY(const rpy_expr *)
    endings;           /* of a screen that is called: what each button does, by its number from 1 */
    const char *fault; /* why it is not */
    const char *loss;  /* something that it has lost, if it is */
} rpy_screen;

/* The variable that a called screen's buttons set to their number. */
const char *rpy_pressed(rpy_game *game);
/* Adds the scene to the project, if `use` is not RPY_JUDGED. */
typedef enum { RPY_JUDGED, RPY_CALLED, RPY_DISPLAYED } rpy_screen_use;
rpy_screen rpy_screen_of(rpy_game *game, const char *name, rpy_screen_use use);
