/* A string table: one locale's text by id, from Yarn's CSV. */
#pragma once

#include "base/arena.h"
#include "base/error.h"
#include "base/table.h"
#include "yarn/value.h"

/* Zeroed when empty; released with bt_strings_free(). */
typedef struct {
    bt_table by_id;
    char *cells;
    bt_arena added; /* the rows of other files */
} bt_strings;

/* Reads a CSV with the columns `id` and `text`, in any order and among any others, as spreadsheets
 * save it: as UTF-8, with commas, semicolons or tabs, a `sep=` line, a title, empty rows, and an
 * apostrophe before what would be a formula. Ids need not be of lines, so the menu and scenes can
 * share the table. Replaces `strings` only on success; fails with `invalid` and the place. */
bool bt_strings_read(bt_strings *strings, const char *file, const uint8_t *bytes, size_t size,
                     bt_error *error);
/* Copies the rows of another table into it. */
void bt_strings_add(bt_strings *strings, const bt_strings *more);
/* Borrowed. `otherwise` if the id is missing or its text empty, or `strings` is NULL. */
const char *bt_strings_get(const bt_strings *strings, const char *id, const char *otherwise);
/* The row whose id is `kind`, such as "text:", and then these words; else the words themselves. */
const char *bt_strings_words(const bt_strings *strings, const char *kind, const char *words);
/* A value as the player reads it: a text in its `text:` row, unless they typed it. It borrows its
 * text, and is for bt_value_write(). */
bt_value bt_value_shown(const bt_strings *strings, const bt_value *value);
void bt_strings_free(bt_strings *strings);
