/* Who speaks a line, as the reader knows them. */
#pragma once

#include "core/core.h"
#include "director/book.h"

/* Writes the members `name` and `character` into an open map. `written` is the speaker of the
 * page's line in the player's language. */
void bt_speaker_put(const bt_core *core, const bt_page *page, const char *written, bt_wire *wire);
