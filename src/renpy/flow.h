/* Tells a script in Yarn: its blocks, branches and loops, and each statement by its keyword.
 *
 * Yarn has no label inside a block. So one begins a node of its own, and what follows the block
 * then becomes another, to which every branch jumps. */
#pragma once

#include "renpy/game.h"

/* The text of its Yarn file; "" if it needs none. */
const char *rpy_tell_script(rpy_game *game, const rpy_script *script);
