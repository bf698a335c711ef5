/* What each of a transform's properties is at each moment. */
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
    const double *size;     /* of the picture */
    rpy_pose first;         /* before any segment. The caller gives what is there already */
    double zoom;            /* of the image itself, which `size` includes */
    bool replaces;          /* its sprite is on stage already */
    const char *filter;     /* as a sprite's. The caller gives what is there already */
    const rpy_expr *matrix; /* that gave it, with the brightness and the saturation */
    double crop[4];         /* for an image; zeroed for none */
    double box[2];          /* that it is to fit; 0 for any */
    const char *fit;
    double leaving; /* the seconds in which it fades as it is hidden */
    BT_ARRAY(rpy_segment) segments;
    double length;
    bool loops;
    bool has_guessed;  /* a property moves from a value that is not known */
    const char *fault; /* the first thing that was left out */
    uint32_t steps;    /* its own */
} rpy_motion;

/* At the bottom centre. */
rpy_pose rpy_default_pose(const rpy_game *game);

/* How much wider it ends than its own shape: 1 if it is not stretched, and negative if it is
 * upside down. */
double rpy_stretch_of(const rpy_motion *motion);
rpy_pose rpy_pose_at(const rpy_motion *motion, double time);
/* Where a sprite of that size must be to look the same. */
rpy_keys rpy_keys_of(const rpy_pose *pose, const double size[2]);
