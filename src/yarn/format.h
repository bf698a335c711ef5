/* Yarn's format(), which is .NET's String.Format() with one value. */
#pragma once

#include "yarn/value.h"

/* Appends `pattern` with `value` in place of each {0}, {0,width}, {0:format} or {0,width:format}.
 * {{ and }} are braces, and so is one that begins no item. Fails with `invalid` for an item that it
 * cannot fill. Stops once the text is past BT_MAX_FILE. */
bool bt_format_value(bt_text *text, const char *pattern, const bt_value *value, bt_error *error);
