/* Cues in words, in the player's language.
 *
 * Where a plural category is needed these set `director->asking`, and what they wrote is void. */
#pragma once

#include "director/director.h"

/* Renders the director's cue, unless that is done. False if it is asking. */
bool bt_view_render(bt_director *director);
/* Writes the line in view or null, and then the list of options. */
void bt_view_put(bt_director *director, bt_wire *wire);
/* Whether a page is in the history: a choice is not, until it is made. */
bool bt_view_in_history(const bt_director *director, uint32_t number);
/* Writes `speaker`, `text` and `choice` of such a page into an open map. */
void bt_view_put_page(bt_director *director, const bt_page *page, bt_wire *wire);
