/* Transforms: what each property is at each moment. */
#pragma once

#include "renpy/game.h"

/* One property's way from one value to another. */
typedef struct {
    rpy_property property;
    double start, end; /* seconds */
    double from, to;
    const char *easing; /* Butai's */
} rpy_segment;

typedef struct {
    rpy_game *game;
    const double *size; /* of the picture */
    rpy_pose first;     /* before any segment. The caller gives what is there already */
    double zoom;        /* of the image itself, which `size` includes */
    BT_ARRAY(rpy_segment) segments;
    double length;
    bool loops;
    const char *fault; /* the first thing that was left out */
    uint32_t steps;    /* its own */
} rpy_motion;

/* At the bottom centre. */
rpy_pose rpy_default_pose(const rpy_game *game);

/* Each adds to a motion, from its beginning. */
void rpy_apply_transform(rpy_motion *motion, const rpy_expr *transform);
void rpy_apply_block(rpy_motion *motion, const rpy_line *block);
/* Returns false if there is no such property. */
bool rpy_apply_property(rpy_motion *motion, const char *name, const rpy_expr *value);

rpy_pose rpy_pose_at(const rpy_motion *motion, double time);
/* Where a sprite of that size must be to look the same. */
rpy_keys rpy_keys_of(const rpy_pose *pose, const double size[2]);
