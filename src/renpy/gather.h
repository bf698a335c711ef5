/* A first reading of all scripts, for whatever may be named before it is defined. */
#pragma once

#include "renpy/game.h"

void rpy_gather(rpy_game *game);

/* Takes `init` and its priority, and a priority after `define`. */
bool rpy_take_init(rpy_scan *scan);
void rpy_take_priority(rpy_scan *scan);
/* Reads what follows `image`, up to its `=` or its colon. */
rpy_words rpy_image_name(rpy_scan *scan);
/* Whether it begins a statement of the game's own whose block is script. */
bool rpy_holds_script(const rpy_game *game, const rpy_line *line);
