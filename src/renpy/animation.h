/* What a transform does after its first moment, as a Tween or as one of the project's animations.
 */
#pragma once

#include "renpy/atl.h"

/* The arguments that change keys from `before` to `after`, each with a space before it. One that is
 * unknown after is left alone. The point is given as the place `place`, unless that is NULL. */
const char *rpy_put_keys(rpy_game *game, const rpy_keys *before, const rpy_keys *after,
                         const char *place);

/* How many steps a motion with segments has, if all are as long and have one easing; else 0. A turn
 * is never such, as the sprite's point then goes round. */
uint32_t rpy_even_steps(const rpy_motion *motion);

typedef struct {
    rpy_keys shown, last; /* as the sprite is to be shown, and as it then comes to be */
    const char *command;  /* that moves it, with no brackets; or NULL */
    const char *fault;
} rpy_movement;

/* `name` is for an animation, if one is made. `kept` has a bit for each key to be left alone. */
rpy_movement rpy_movement_of(const rpy_motion *motion, const char *id, const char *name,
                             uint32_t kept);
