/* The statements `scene`, `show` and `hide`. */
#pragma once

#include "renpy/writer.h"

/* Each takes what follows its keyword. */
void rpy_tell_scene(rpy_writer *self, rpy_line *line, rpy_scan *scan);
void rpy_tell_show(rpy_writer *self, rpy_line *line, rpy_scan *scan);
void rpy_tell_hide(rpy_writer *self, rpy_line *line, rpy_scan *scan);

/* Notes that the story uses some attributes. */
void rpy_use_attributes(rpy_game *game, rpy_tag *tag, const rpy_words *attributes);
/* Changes a sprite's attributes if it is on stage. Gives what is not carried over, or NULL. */
const char *rpy_change_look(rpy_writer *self, rpy_tag *tag, const rpy_words *attributes);
