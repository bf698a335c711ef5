/* The rows of a string table, from its file. It is BT_TABLES. */
#pragma once

#include "load/late.h"
#include "yarn/text/strings.h"

/* Each takes a file that has settled, and fails as that did. */
bool bt_rows_read(const bt_resource *file, bt_strings *strings, bt_error *error);
bool bt_rows_add(bt_core *core, const bt_resource *file, bt_strings *strings, bt_error *error);
