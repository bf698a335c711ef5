/* The statements `play`, `queue`, `stop` and `voice`. */
#pragma once

#include "renpy/writer.h"

/* Notes the files of audio/ by their names. */
void rpy_find_sounds(rpy_game *game);
/* The file that an expression names, or NULL. */
const bt_file *rpy_sound_of(rpy_game *game, const rpy_expr *expr);

/* Copies a line's recording, if the game finds those by their identifiers. */
void rpy_copy_voice(rpy_game *game, const char *id);

/* Tells renpy.music.play() and its like. Returns false if it calls none of those. */
bool rpy_tell_sound_call(rpy_writer *self, rpy_line *line, const rpy_expr *call);

/* Each takes what follows its keyword. */
void rpy_tell_play(rpy_writer *self, rpy_line *line, rpy_scan *scan);
void rpy_tell_queue(rpy_writer *self, rpy_line *line, rpy_scan *scan);
void rpy_tell_stop(rpy_writer *self, rpy_line *line, rpy_scan *scan);
void rpy_tell_voice(rpy_writer *self, rpy_line *line, rpy_scan *scan);
