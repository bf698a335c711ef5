/* Growable text, and the few comparisons that <string.h> lacks. */
#pragma once

#include "base/array.h"

#include <stdarg.h>

/* Zeroed when empty, terminated after any append, released with BT_FREE(). */
typedef BT_ARRAY(char) bt_text;

#define BT_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))

void bt_text_add(bt_text *text, const char *span, size_t length);
void bt_text_add_char(bt_text *text, char byte);

/* Appends. Knows %s, %.*s, %c, %u and %%: libc's printf would cost every player 4 KB. */
void bt_text_format(bt_text *text, const char *format, ...) BT_PRINTF(2, 3);
void bt_text_format_list(bt_text *text, const char *format, va_list arguments);
/* The same, into new text that is released with free(). */
char *bt_format(const char *format, ...) BT_PRINTF(1, 2);

/* NULL equals only NULL. */
bool bt_equal(const char *a, const char *b);
/* Ignores the case of ASCII letters. */
bool bt_equal_folded(const char *a, const char *b);
bool bt_starts_with(const char *text, const char *start);
/* As strstr(), whose search for long texts would cost every player 700 bytes. `part` is not
 * empty. */
const char *bt_find_text(const char *text, const char *part);
/* Ignores the case of ASCII letters, as it is for the endings of files. */
bool bt_ends_with(const char *text, const char *end);

static inline char bt_lower(char byte) {
    return (char)(byte >= 'A' && byte <= 'Z' ? byte + ('a' - 'A') : byte);
}

static inline bool bt_is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

/* False for the second and later bytes of a character in UTF-8. */
static inline bool bt_begins_character(char byte) {
    return (byte & 0xC0) != 0x80;
}

static inline bool bt_is_space(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\n' || byte == '\r';
}
