/* Shows a sprite: its picture, its pose and its place among the others. */
#pragma once

#include "renpy/request.h"

/* All that is known of a tag's sprite at this point. */
rpy_sprite rpy_sprite_before(const rpy_writer *self, const rpy_tag *tag);
/* Gives the request any fault. `named` is its image, or NULL. */
void rpy_show_sprite(rpy_writer *self, rpy_request *asked, const rpy_image *named);
/* For a line's attributes. Gives what is not carried over, or NULL. */
const char *rpy_change_look(rpy_writer *self, rpy_tag *tag, const rpy_words *attributes);
