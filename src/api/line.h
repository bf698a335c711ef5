/* Rendered lines, as the public headers show them. Each is copied whole into an arena. */
#pragma once

#include "yarn/text/render.h"

#include <butai/line.h>

/* `line` is what `cue` rendered as. */
butai_line *bt_public_line(bt_arena *arena, const bt_cue *cue, const bt_line *line);
const butai_action *bt_public_action(bt_arena *arena, const bt_action *action, size_t position);
