/* The game's files as Ren'Py finds them, and the project's as they are to be written. */
#pragma once

#include "renpy/game.h"

#define RPY_PICTURES "png jpg jpeg webp avif gif svg"

void rpy_index_files(rpy_game *game);
/* In any letter case, at the top or in images/ or audio/. NULL if there is none. */
bt_file *rpy_find_file(rpy_game *game, const char *name);
/* Whether a path has one of some endings, which are listed as for bt_is_among(). */
bool rpy_has_ending(rpy_game *game, const char *path, const char *endings);
/* Its name, with no folder and no ending. */
const char *rpy_stem(bt_arena *arena, const char *path);

/* Of a picture; the stage's where that cannot be told. Takes NULL. */
const double *rpy_size_of(rpy_game *game, bt_file *file);
/* Whether it is none of the game's, but of paint.h. */
bool rpy_is_painted(const rpy_game *game, const bt_file *file);
/* What puts a file at a path of the project's. It lasts as the game does, if `path` does. */
rpy_output rpy_output_of(rpy_game *game, const char *path, const bt_file *file);

/* These three give the path, and ignore one that has come before. The first keeps the file's own,
 * but for signs that mean something in an action, and endings that are a project's own. */
const char *rpy_copy(rpy_game *game, const bt_file *file);
const char *rpy_add_file(rpy_game *game, rpy_output file);
/* A picture of the stage's size, from the elements of an SVG. */
const char *rpy_draw(rpy_game *game, const char *name, const char *elements);

/* A text as one argument of an action. It may hold values. */
const char *rpy_quote(rpy_game *game, const char *text);
/* The same of a tag's sprite. */
const char *rpy_id_of(rpy_game *game, const rpy_tag *tag);
