/* `scene`, `show` and `hide`. */
#pragma once

#include "renpy/writer.h"

/* Each takes what follows its keyword. */
void rpy_tell_scene(rpy_writer *self, rpy_line *line, rpy_scan *scan);
void rpy_tell_show(rpy_writer *self, rpy_line *line, rpy_scan *scan);
void rpy_tell_hide(rpy_writer *self, rpy_line *line, rpy_scan *scan);
