/* The title, a new game, the end, and the modes.
 *
 * A game is what lies between two title screens. The sounds, the attached scenes and the Auto that
 * were begun in it end with it; those that the page or a title's button began stay. */
#pragma once

#include "player/player.h"

/* Whether the current scene is the project's start or a splash. */
bool bt_at_title(const bt_core *core);
/* Whether there is a game to save or to leave. */
bool bt_in_game(const bt_core *core);

void bt_modes_set(bt_core *core, bool automatic, bool skipping);
/* Stops Skip, and the Auto of the game that is being left. */
void bt_modes_end(bt_core *core);

/* Resets the story, and the page's own state. */
bool bt_game_reset(bt_core *core, bt_error *error);
/* Ends the game, resets the story and switches. NULL on failure. */
bt_request *bt_game_new(bt_core *core, const char *scene, bt_error *error);
/* The story has come to its end, so the project's `end` scene is due. */
void bt_game_story_ended(bt_core *core);
void bt_game_scene_shown(bt_core *core);
