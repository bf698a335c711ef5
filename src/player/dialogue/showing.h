/* Tells the page what is in view. The first two of these may have to ask for a plural, and then
 * announce their note again. */
#pragma once

#include "core/core.h"

/* The line and the options, and all else that the box holds. */
void bt_show_view(bt_core *core);
/* Only the last of those. */
void bt_show_box(bt_core *core);
/* That the view is empty, until the director's can be shown. */
void bt_show_nothing(bt_core *core);
/* Where the history has been revised. */
void bt_show_history(bt_core *core);
/* Writes a page of the history, as a map. Returns false if it needs a plural. */
bool bt_show_put_page(bt_core *core, uint32_t number, bt_wire *wire);
