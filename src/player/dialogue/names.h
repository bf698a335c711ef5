/* The values in a character's name. This is BT_RARE: see casting.h. */
#pragma once

#include "core/core.h"
#include "director/book.h"

/* Notes on a new page the values in its speaker's name and the look of their portrait, so that the
 * history shows them as they then were. */
void bt_speaker_note(const bt_core *core, bt_page *page);

/* A name with the page's values in it, which the caller frees. They are only ever text. */
char *bt_name_fill(const bt_core *core, const bt_page *page, const char *pattern);
