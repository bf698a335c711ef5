/* Python's simple statements, and among them the calls that stand for statements of Ren'Py's. */
#pragma once

#include "renpy/writer.h"

/* `scan` is at the statement. */
void rpy_tell_code(rpy_writer *self, rpy_line *line, rpy_scan *scan);
/* `expr` may be NULL, for a click. */
const char *rpy_pause(rpy_writer *self, const rpy_expr *expr);
