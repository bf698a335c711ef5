/* Ren'Py's colour matrices, of `matrixcolor` and of im.matrix. */
#pragma once

#include "renpy/game.h"

typedef struct {
    double brightness, saturation; /* as Butai's keys */
    const char *filter;            /* the rest, as primitives of SVG's; NULL if it cannot be read */
} rpy_matrix;

/* With `has_keys` false, all of it is in the filter. */
rpy_matrix rpy_matrix_of(rpy_game *game, const rpy_expr *expr, bool has_keys);
