/* A save as it is stored and exported: a state, with what tells whose it is and that it is whole.
 */
#pragma once

#include "save/state.h"

enum { BT_SAVE_VERSION = 2 };

/* What a save calls its game. Borrowed. */
const char *bt_save_game(const bt_core *core);
uint32_t bt_save_checksum(const bt_json *value);

/* Makes a save of a state that has its `time` and `thumbnail`. */
void bt_save_seal(const bt_core *core, bt_json *state);

/* Whether a save is whole, is of this game, and is of this version or an earlier one, which is then
 * migrated in place. `text` is its JSON with no spaces, and `save` is NULL if that was not JSON.
 * Fails with `invalid` and the cause. */
bool bt_save_open(const bt_core *core, bt_json *save, const char *text, bt_error *error);
/* Fails with `invalid` if a save from a stranger would bring in a script of another site. */
bool bt_save_is_safe(const bt_json *save, bt_error *error);
