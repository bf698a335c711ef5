/* When to autosave. The place is stored as each page shows, and only progress is stored: neither a
 * title screen nor a tab that lies idle ever takes the place of the last game. */
#pragma once

#include "core/core.h"

/* A new page has been shown. */
void bt_autosave_at_page(bt_core *core);
/* The reader has gone back or forward. */
void bt_autosave_at_turn(bt_core *core);
/* A button has changed the game. */
void bt_autosave_at_change(bt_core *core);
/* A switch has mounted its scene. */
void bt_autosave_at_scene(bt_core *core);
/* Another tab has written or deleted the autosave. */
void bt_autosave_elsewhere(bt_core *core);
