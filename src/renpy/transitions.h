/* `with`: how the changes that wait are shown. */
#pragma once

#include "renpy/writer.h"

/* What is not carried over of a transition, or NULL. Sets `*is_one` if it is one at all. */
const char *rpy_transition_fault(rpy_game *game, const rpy_expr *expr, bool *is_one);
/* Whether a `with` statement changes the whole stage by degrees. */
bool rpy_blends(rpy_game *game, const rpy_line *with);
void rpy_tell_with(rpy_writer *self, rpy_line *line, const rpy_expr *expr);

/* The name of a place at a point: `wanted`, unless that is of another. */
const char *rpy_place(rpy_game *game, const char *wanted, double x, double y);
/* An object of the story's scene, which is hidden at first. Takes `keys`, and gives `id`. */
const char *rpy_prop(rpy_game *game, const char *id, bt_json *keys);
