/* Pictures that Ren'Py makes of others: cropped, tinted, laid over each other or shown in turn.
 *
 * Each becomes an SVG file that holds its sources, and is from then on a file like the game's own.
 * In its text, a source's path stands between two RPY_EMBEDDED, for the glue to put its bytes
 * there.
 */
#pragma once

#include "renpy/game.h"

#define RPY_EMBEDDED "\x1F"

/* With its zoom. */
void rpy_measure(rpy_game *game, const rpy_image *image, double size[2]);
/* The elements that draw it, with its corner at a point. */
const char *rpy_elements_of(rpy_game *game, const rpy_image *image, double x, double y);
/* Makes it a new picture of that size. `name` is for its file. */
void rpy_paint(rpy_game *game, rpy_image *image, const char *name, const double size[2],
               const char *elements);

/* These repaint it. `box` is x, y, width and height; `filter` is primitives of SVG's. */
void rpy_crop(rpy_game *game, rpy_image *image, const double box[4]);
void rpy_filter(rpy_game *game, rpy_image *image, const char *filter);
/* Makes its zoom part of the picture. */
void rpy_flatten(rpy_game *game, rpy_image *image);
/* Gives a painted one's file another name. */
void rpy_rename(rpy_game *game, rpy_image *image, const char *name);

/* Elements that are in view from `start` to `end`, in each round of `length` seconds. */
const char *rpy_in_turn(rpy_game *game, const char *elements, double start, double end,
                        double length);
