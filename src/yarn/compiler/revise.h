/* Compiles the files of a story that have been edited, and none of the others. */
#pragma once

#include "yarn/compiler/compile.h"

/* Gives a program that has only the nodes of `edited`, and the variables that they name. It cannot
 * be run: chapters/cut.h joins it to `whole`, which it borrows and whose numbering it continues.
 * Release it with bt_program_free().
 *
 * NULL unless the rest of `whole` is sure to stand as it is. So it is NULL after any error, and
 * when the files
 *   - no longer have one of their nodes or declarations, or give a variable another type;
 *   - declare an enum or a smart variable;
 *   - share a group of nodes with another file, or shadow a line of one.
 * The whole story must then be compiled, which also words the errors. */
bt_program *bt_revise(const bt_program *whole, bt_sources *edited);
