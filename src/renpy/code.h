/* Python's simple statements: assignments, and the calls that stand for statements of Ren'Py's. */
#pragma once

#include "renpy/writer.h"

/* `scan` is at the statement. */
void rpy_tell_code(rpy_writer *self, rpy_line *line, rpy_scan *scan);
/* Gives what is not carried over, or NULL. */
const char *rpy_assign(rpy_writer *self, const char *name, const rpy_expr *expr);
/* The same for a variable's first value. */
const char *rpy_declare(rpy_writer *self, const char *name, const rpy_expr *expr);
/* Declares each variable that no statement does. */
void rpy_declare_the_rest(rpy_writer *self);
/* `expr` may be NULL, for a click. */
const char *rpy_pause(rpy_writer *self, const rpy_expr *expr);
