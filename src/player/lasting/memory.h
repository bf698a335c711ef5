/* What the story remembers of its player: what they have seen and earned, and the persistent
 * variables. A module with no story has none of it: see wasm/no_story.c. */
#pragma once

#include "core/core.h"

/* Whether the glue has given what is stored, or has given up. The story has compiled. The functions
 * below, and the gallery, wait for this. */
bool bt_memory_is_recalled(bt_core *core);
/* Adds the lists `seen`, of ids, and `persistent`, of records, to an archive. */
void bt_memory_export(bt_core *core, bt_json *archive);
/* Whether its records are sound. */
bool bt_memory_fits(const bt_json *archive);
/* Adds what an archive has to what is remembered, and stores that. */
void bt_memory_import(bt_core *core, const bt_json *archive);
