/* project.json, the title scene, and the scene that the story plays in. */
#pragma once

#include "renpy/game.h"

/* `story` has the paths of the Yarn files. `name` is for a game that has none of its own. */
void rpy_add_project(rpy_game *game, const rpy_words *story, const char *name);
