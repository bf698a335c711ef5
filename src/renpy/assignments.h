/* Giving variables their values. */
#pragma once

#include "renpy/writer.h"

/* Gives what is not carried over, or NULL. */
const char *rpy_assign(rpy_writer *self, const char *name, const rpy_expr *expr);
/* The same for one with a sign, such as +=. */
const char *rpy_change_by(rpy_writer *self, const rpy_assignment *assignment);
/* The same for a variable's first value. */
const char *rpy_declare(rpy_writer *self, const char *name, const rpy_expr *expr);
/* Declares each variable that no statement does. */
void rpy_declare_the_rest(rpy_writer *self);
/* inventory.append("key"), and its like. Returns false if it is none of those. */
bool rpy_change_collection(rpy_writer *self, const char *callee, const rpy_expr *item);
