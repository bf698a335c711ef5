/* Cues in words, in the player's language.
 *
 * Each of these that returns false needs `director->locale.question` answered, and what it wrote is
 * void. The answers pile up until bt_locale_free(). */
#pragma once

#include "director/director.h"

/* Renders the director's cue, unless that is done. */
bool bt_view_render(bt_director *director);
/* Renders a page of the history. One that extends another has that one's speaker. */
bool bt_view_render_page(bt_director *director, uint32_t number, bt_line *line);
/* The option at this index of those in view, which may be fewer than the machine's; else NULL. */
const bt_cue *bt_view_option(const bt_director *director, uint32_t index);
/* Writes the list of options in view. */
bool bt_view_put_options(bt_director *director, bt_wire *wire);
/* Writes `speaker`, `text` and `choice` of a page of the history into an open map. */
bool bt_view_put_page(bt_director *director, uint32_t number, bt_wire *wire);

/* Whether a page is in the history: a choice is not, until it is made. */
bool bt_view_in_history(const bt_director *director, uint32_t number);
