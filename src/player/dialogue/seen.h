/* What this player has ever met, in any game: a set of ids that only grows.
 *
 * A line or an option is there by its id, a picture or a track by its path, and an achievement as
 * lasting/achievements.c says. The glue stores each, and gives them back in a later visit. */
#pragma once

#include "core/core.h"

/* Adds an id, without storing it. Returns whether it was there. */
bool bt_dialogue_see(bt_core *core, const char *id);
/* The same, and stores one that is new. */
bool bt_seen_store(bt_core *core, const char *id);
/* Takes in a list from the glue: ids, and the records of lasting/record.h. */
void bt_seen_recall(bt_core *core, const bt_json *stored);

/* Whether the file has been shown or played. `core` is a bt_core. */
bool bt_seen_has_file(const void *core, const char *path);
