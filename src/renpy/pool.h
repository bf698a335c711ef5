/* What the importer keeps in arenas: lists, texts and numbers as text; and some small aids. */
#pragma once

#include "base/arena.h"
#include "base/json.h"
#include "check/names.h"

/* BT_PUSH() for an array whose items are in an arena, and so need no freeing. */
#define RPY_PUSH(arena, array, ...)                                                                \
    ((array).at =                                                                                  \
         rpy_grow(arena, (array).at, (array).count, &(array).capacity, sizeof *(array).at),        \
     (array).at[(array).count] = (__VA_ARGS__), (void)(array).count++)

typedef BT_ARRAY(const char *) rpy_words;

void *rpy_grow(bt_arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t item_size);

const char *rpy_format(bt_arena *arena, const char *format, ...) BT_PRINTF(2, 3);
/* Moves a text into the arena, and leaves it empty. */
const char *rpy_settle(bt_arena *arena, bt_text *text);
/* To four places, with no exponent. */
const char *rpy_decimal(bt_arena *arena, double number);
const char *rpy_lower(bt_arena *arena, const char *text);
/* A copy with _ for whatever a name of Yarn's cannot have. */
const char *rpy_identifier(bt_arena *arena, const char *text);
/* A copy with `to` for each byte that is one of `from`. */
const char *rpy_replace(bt_arena *arena, const char *text, const char *from, char to);

/* Adds a member to a map, unless `text` is NULL. */
void rpy_set_text(bt_json *map, const char *key, const char *text);

bool rpy_has_word(const rpy_words *words, const char *word);
