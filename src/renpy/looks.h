/* The cast's pictures: as Butai's looks where those can say the same, and else by their paths. */
#pragma once

#include "renpy/game.h"

/* Call it once the first telling has found which attributes are used. */
void rpy_dress(rpy_game *game, rpy_tag *tag);
/* Adds the files that its looks need to the project, and its keys to a character. */
void rpy_put_looks(rpy_game *game, rpy_tag *tag, bt_json *character);

/* An attribute as a word of its looks; NULL if it is none. It may have a minus. */
const char *rpy_look_word(rpy_game *game, const rpy_tag *tag, const char *attribute);
