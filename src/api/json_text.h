/* JSON as the text that a C program stores. */
#pragma once

#include "base/arena.h"
#include "base/json.h"

/* Gives compact text, released with free(). Every finite number reads back exactly, in any C
 * locale, which cJSON's own printer does not ensure. Other numbers are written as null. */
char *bt_json_print(const bt_json *value);
/* The same, kept in an arena. */
const char *bt_json_print_into(bt_arena *arena, const bt_json *value);

/* Parses `size` bytes that need no terminator. The caller frees the result with cJSON_Delete().
 * Returns NULL with an error placed in `file`. */
bt_json *bt_json_parse_bytes(const char *file, const char *bytes, size_t size, bt_error *error);
