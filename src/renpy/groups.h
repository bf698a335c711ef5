/* What looks.c and layers.c both make a tag's looks with. */
#pragma once

#include "renpy/game.h"

/* An attribute that begins with a digit may be taken for a duration. */
const char *rpy_word_for(bt_arena *arena, const char *attribute);
const rpy_group *rpy_group_with(const rpy_tag *tag, const char *word);
/* Has the project get a file at a path, if it gets those looks. */
void rpy_add_copy(rpy_game *game, rpy_tag *tag, const char *path, const bt_file *file);
/* A path with each group's name, in braces, where it has that group's word. NULL if it lacks one.
 */
const char *rpy_pattern_of(rpy_game *game, const char *path, const rpy_words *words,
                           const rpy_group *groups);
