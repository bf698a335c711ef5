/* Lines of dialogue, and the words of options. */
#pragma once

#include "renpy/writer.h"

/* Returns false if the line is no say statement. One that is a menu's caption needs no click. */
bool rpy_tell_say(rpy_writer *self, rpy_line *line, bool is_caption);
/* An option's words in Yarn. `*tag` is what is to end its line. */
const char *rpy_option_words(rpy_writer *self, rpy_line *line, const char *text, const char **tag);
