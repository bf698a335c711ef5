/* `camera` and `show layer master`: a transform of the whole stage. */
#pragma once

#include "renpy/writer.h"

/* Each takes what follows its keywords. */
void rpy_tell_camera(rpy_writer *self, rpy_line *line, rpy_scan *scan);
void rpy_tell_layer(rpy_writer *self, rpy_line *line, rpy_scan *scan);
/* For a `scene`, which ends the transform of `show layer`. */
void rpy_clear_layer(rpy_writer *self);
