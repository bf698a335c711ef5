/* Which texts may have values in them, as "Gold: {$gold}" has.
 *
 * Only those that were read as part of a definition. Each is marked there and then, in a member
 * that a JSON string does not use and that its copies keep. So a text from anywhere else is plain,
 * with nothing done to it. No file has the mark: serialize() writes `verbatim` for its lack. */
#pragma once

#include "base/json.h"

/* Whether it has a variable or a call in braces. Only the compiler can tell if that is a value. */
bool bt_looks_like_template(const bt_json *text);

static inline void bt_mark_template(bt_json *text) {
    text->valueint = 1;
}

static inline bool bt_is_template(const bt_json *text) {
    return cJSON_IsString(text) && text->valueint;
}
