/* Saving, loading and importing. The glue keeps the slots, and knows nothing of what is in them. */
#pragma once

#include "player/errand.h"

/* The first steps, for bt_errand_begin(). */

/* The save is of this moment, unless the story has yet to load, or the stage is between two scenes.
 */
bt_errand_step bt_slot_save;
/* Checks everything first, so that a failure changes nothing. With no slot it loads the newest
 * save, or opens the menu to say that there is none. */
bt_errand_step bt_slot_load;
/* The same two for the slot `quick`. They need no slot to be given. */
bt_errand_step bt_slot_quick_save, bt_slot_quick_load;
/* Stores a save from a file, { save, text }, if it could be loaded. */
bt_errand_step bt_slot_import;

/* The parts of saving that the autosave shares. */

/* With its history and its steps, a save outgrows the headroom. */
enum { BT_SAVE_ROOM = 1 << 20 };

/* Whether the game could be resumed from this moment. */
bool bt_slot_can_save(const bt_core *core);
/* Makes a save of a state, with the glue's answer to DESCRIBE_SAVE. */
void bt_slot_stamp(bt_core *core, bt_json *state, const bt_json *description);
/* Writes what a list of saves has of one, as a map that is left open. */
void bt_slot_put_summary(bt_wire *wire, const char *slot, const bt_json *save);
/* Hands a save to the glue, and makes `request` wait until it has been stored. */
void bt_slot_store(bt_core *core, void *request, const char *slot, const bt_json *save);
/* Of the glue's answer to LIST_SAVES, the one that Continue loads. Borrowed, and may be NULL. */
const bt_json *bt_slot_newest(const bt_json *summaries);
