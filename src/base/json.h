/* JSON, over cJSON: errors that say where and how to mend, and short, NULL-safe accessors. */
#pragma once

#include "base/error.h"

#include <cJSON.h>

typedef cJSON bt_json;

/* Visits the items of a list or the members of a map, which may be NULL. */
// NOLINTBEGIN(bugprone-macro-parentheses): `item` is declared
#define BT_JSON_EACH(item, parent)                                                                 \
    for (bt_json *item = bt_json_first(parent); item; item = item->next)
// NOLINTEND(bugprone-macro-parentheses)

/* Parses terminated UTF-8. The caller frees the result with cJSON_Delete(). Returns NULL with an
 * error placed in `file`. */
bt_json *bt_json_parse(const char *file, const char *text, bt_error *error);
/* The same for what a program wrote, where no place or mend would help. `error` comes clear. */
bt_json *bt_json_read(const char *text, bt_error *error);

/* Where `node`, or its key, stands in the `text` that `root` was parsed from. */
const char *bt_json_locate(const char *text, const bt_json *root, const bt_json *node);
/* Appends the way from `root` to `node`, such as "objects[2].src". */
void bt_json_path(bt_text *path, const bt_json *root, const bt_json *node);

bt_json *bt_json_first(const bt_json *parent);
bt_json *bt_json_get(const bt_json *map, const char *key);
/* NULL unless the member is a string. */
const char *bt_json_text(const bt_json *map, const char *key);
double bt_json_number(const bt_json *map, const char *key, double otherwise);
bool bt_json_flag(const bt_json *map, const char *key, bool otherwise);
/* The number at `index` of a list. */
double bt_json_at(const bt_json *list, int index, double otherwise);

/* A deep copy; NULL for NULL. */
bt_json *bt_json_copy(const bt_json *value);
/* Adds or replaces a member, and takes `value`. NULL removes the member. Returns `value`. */
bt_json *bt_json_set(bt_json *map, const char *key, bt_json *value);
/* Exact equality; NULL equals only NULL. */
bool bt_json_equal(const bt_json *a, const bt_json *b);
