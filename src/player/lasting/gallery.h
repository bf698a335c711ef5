/* The project's `gallery`, as far as this player has unlocked it. */
#pragma once

#include "player/errand.h"

/* Resolves to { pictures, music, achievements, channels }. Each of the first three follows its list
 * in the project, with null for what is locked, so that nothing of that reaches the page.
 *
 *     pictures: [path]    music: [{ title, path }]    achievements: [{ title, text }]
 *
 * `channels` are those that the game is heard on, for the music room to silence. */
bt_errand_step bt_gallery_list;
