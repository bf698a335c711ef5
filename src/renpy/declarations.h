/* The statements that Ren'Py runs before the story. gather.c has noted what they define, so here
 * each is only counted, or left; and a variable is declared. */
#pragma once

#include "renpy/writer.h"

/* Whether it is one of Ren'Py's own screens or settings, or a translation. Those are not counted.
 */
bool rpy_is_stock(rpy_game *game, const rpy_line *line, bool is_python);
/* Returns false if the line is no such statement. */
bool rpy_tell_declaration(rpy_writer *self, rpy_line *line);
