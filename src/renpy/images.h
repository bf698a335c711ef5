/* Images and their names. pictures.h works out what each stands for. */
#pragma once

#include "renpy/game.h"

/* It is made if need be. */
rpy_tag *rpy_tag_named(rpy_game *game, const char *name);
/* The same. `name` is its tag and then its attributes. */
rpy_image *rpy_image_named(rpy_game *game, const rpy_words *name);
rpy_words rpy_split(bt_arena *arena, const char *text);
const char *rpy_spaced(bt_arena *arena, const rpy_words *words);
/* Those of images/, by their files' names; and `black`. */
void rpy_find_images(rpy_game *game);

static inline bool rpy_has_picture(const rpy_image *image) {
    return image && (image->file || image->color);
}

/* The file to show it by. */
const char *rpy_path_of(rpy_game *game, const rpy_image *image);

/* The image that a `show` with some attributes means, where `shown` is there already or NULL. */
rpy_image *rpy_choose_image(const rpy_tag *tag, const rpy_words *wanted, const rpy_image *shown);
