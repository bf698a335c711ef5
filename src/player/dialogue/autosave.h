/* When to save to the slot `auto`. A title screen must never take the place of the last game. */
#pragma once

#include "core/core.h"

/* A new page has been shown. */
void bt_autosave_at_page(bt_core *core);
/* A switch has mounted its scene. */
void bt_autosave_at_scene(bt_core *core);
