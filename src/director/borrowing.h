#pragma once

#include "yarn/text/render.h"

/* A translation that leaves the actions out must not change the story, so this gives it the
 * source's. Those that open the source line open it too, and the others close it. */
void bt_borrow_actions(const bt_cue *cue, bt_line *line);
