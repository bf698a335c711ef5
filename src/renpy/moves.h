/* The statements that move the story: `jump`, `call` and `return`, and those of screens. */
#pragma once

#include "renpy/writer.h"

/* Each takes what follows its keyword. */
void rpy_tell_jump(rpy_writer *self, rpy_line *line, rpy_scan *scan);
void rpy_tell_call(rpy_writer *self, rpy_line *line, rpy_scan *scan);
void rpy_tell_return(rpy_writer *self, rpy_line *line, rpy_scan *scan);
/* And these what follows `screen`. */
void rpy_tell_show_screen(rpy_writer *self, rpy_line *line, rpy_scan *scan);
void rpy_tell_hide_screen(rpy_writer *self, rpy_line *line, rpy_scan *scan);
