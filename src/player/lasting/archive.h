/* An archive: all of a player's data, in one file.
 *
 *     { format: "butai-data", version, game, saves: [{ slot, earlier, save }], preferences,
 *       seen, persistent, checksum }
 *
 * Each save is as save/file.h has it, and so is the checksum. memory.h has the two lists. */
#pragma once

#include "player/errand.h"

/* Resolves to the archive. A save that no longer opens is left out. */
bt_errand_step bt_archive_export;
/* Checks the whole of the archive that is the errand's `answer`, and fails with `invalid` before it
 * changes anything. It then adds to what the player has, and takes nothing away but preferences
 * that the archive has too. */
bt_errand_step bt_archive_import;

/* Gives an archive its format, its game and its checksum. */
void bt_archive_seal(const bt_core *core, bt_json *archive);
