/* Saving, loading and importing. The glue keeps the slots, and knows nothing of what is in them. */
#pragma once

#include "player/player.h"

/* The save is of this moment, unless the story has yet to load, or the stage is between two scenes.
 */
bt_request *bt_slot_save(bt_core *core, const char *slot);
/* Checks everything first, so that a failure changes nothing. With no `slot` it loads the newest
 * save, or opens the menu to say that there is none. */
bt_request *bt_slot_load(bt_core *core, const char *slot);
/* Stores a save from a file, if it could be loaded. `file` is { save, text }, and is copied. */
bt_request *bt_slot_import(bt_core *core, const char *slot, const bt_json *file);
