/* Reads transforms, and ATL. */
#pragma once

#include "renpy/motion.h"

/* Each adds to a motion, from its beginning. */
void rpy_apply_transform(rpy_motion *motion, const rpy_expr *transform);
void rpy_apply_block(rpy_motion *motion, const rpy_line *block);
void rpy_apply_lines(rpy_motion *motion, const rpy_line *first, const rpy_line *end);
void rpy_apply_keywords(rpy_motion *motion, const rpy_expr *call);
/* Returns false if there is no such property. */
bool rpy_apply_property(rpy_motion *motion, const char *name, const rpy_expr *value);
