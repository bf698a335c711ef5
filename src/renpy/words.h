/* `show text`. It has one object of the scene, whose words and class are variables. */
#pragma once

#include "renpy/atl.h"
#include "renpy/writer.h"

/* `motion` has begun at rpy_words_pose(). Gives what is not carried over, or NULL. */
const char *rpy_show_words(rpy_writer *self, const char *text, const rpy_motion *motion);
rpy_pose rpy_words_pose(const rpy_game *game);
