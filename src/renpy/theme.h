/* The game's fonts and colours, as style sheets. */
#pragma once

#include "renpy/game.h"

/* What every scene's sheet begins with. */
const char *rpy_scene_style(rpy_game *game);
/* Has the theme style a text tag that Butai lacks, such as {alpha=0.5}. Gives the name of the
 * markup that then stands for it; NULL if CSS cannot say it. */
const char *rpy_style_tag(rpy_game *game, const char *name, const char *value);
/* CSS for a tag of a text on the stage, such as size=40; NULL if there is none. */
const char *rpy_rule_of_tag(rpy_game *game, const char *tag);
/* These add a file to the project, and give its path. */
const char *rpy_add_theme(rpy_game *game);
const char *rpy_add_title_style(rpy_game *game);
const char *rpy_add_stage_style(rpy_game *game);
/* The project's `fonts`. The caller frees it. */
bt_json *rpy_fonts(rpy_game *game);
