/* A layered image, as looks. */
#pragma once

#include "renpy/game.h"

/* Gives the tag its groups and patterns, or else its `fault`. */
void rpy_dress_in_layers(rpy_game *game, rpy_tag *tag);
