/* What outlasts a game. All of this folder is one late part.
 *
 *   persistent.c    variables that no new game, load or step back changes; record.h is how they are
 *                   stored
 *   achievements.c  earning them
 *   gallery.c       what the menu may show
 *   archive.c       all of a player's data in one file; memory.c is the story's share of that
 *
 * The seen lines, pictures and tracks are in player/dialogue/seen.h, as every story has those. */
#pragma once

#include "core/core.h"

/* Keeps all that up with the story, which has compiled. It is due at once, and from then on with
 * each of the director's notes. `written` is the variable that the note is of, or NULL. Returns
 * whether it has itself changed one. */
bool bt_lasting_follow(bt_core *core, const char *written);
