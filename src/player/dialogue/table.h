#pragma once

#include "load/late.h"
#include "yarn/text/strings.h"

/* Reads a string table from a file that has settled, or fails as that did. It is BT_TABLES. */
bool bt_language_read(const bt_core *core, const bt_resource *file, bt_strings *strings,
                      bt_error *error);
/* Has a request await the code for a table's markup, unless that is here. Returns whether it does.
 */
bool bt_language_await_markup(bt_core *core, bt_request *change, const bt_resource *file);
