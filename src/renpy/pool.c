#include "renpy/pool.h"

#include "check/names.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

void *rpy_grow(bt_arena *arena, void *items, uint32_t count, uint32_t *capacity, size_t item_size) {
    if (count < *capacity) return items;
    *capacity = count ? 2 * count : 2;
    void *larger = bt_arena_alloc(arena, *capacity * item_size);
    return count ? memcpy(larger, items, count * item_size) : larger;
}

const char *rpy_format(bt_arena *arena, const char *format, ...) {
    bt_text text = {0};
    va_list arguments;
    va_start(arguments, format);
    bt_text_format_list(&text, format, arguments);
    va_end(arguments);
    return rpy_settle(arena, &text);
}

const char *rpy_settle(bt_arena *arena, bt_text *text) {
    const char *kept = text->count ? bt_arena_copy(arena, text->at, text->count) : "";
    BT_FREE(*text);
    return kept;
}

const char *rpy_decimal(bt_arena *arena, double number) {
    char digits[32];
    int length = snprintf(digits, sizeof digits, "%.4f", fmax(-1e15, fmin(number, 1e15)));
    while (digits[length - 1] == '0') length--;
    digits[length - (digits[length - 1] == '.')] = '\0';
    return bt_equal(digits, "-0") ? "0" : bt_arena_text(arena, digits);
}

const char *rpy_lower(bt_arena *arena, const char *text) {
    return bt_make_lower(bt_arena_text(arena, text));
}

const char *rpy_identifier(bt_arena *arena, const char *text) {
    char *name = bt_arena_text(arena, text);
    for (char *at = name; *at; at++) {
        char byte = bt_lower(*at);
        if (!(byte & 0x80) && !bt_is_digit(byte) && (byte < 'a' || byte > 'z')) *at = '_';
    }
    return name;
}

const char *rpy_replace(bt_arena *arena, const char *text, const char *from, char to) {
    char *copy = bt_arena_text(arena, text);
    for (char *at = copy; *at; at++)
        if (strchr(from, *at)) *at = to;
    return copy;
}

void rpy_set_text(bt_json *map, const char *key, const char *text) {
    if (text) bt_json_set(map, key, cJSON_CreateString(text));
}

bool rpy_has_word(const rpy_words *words, const char *word) {
    BT_EACH (i, *words)
        if (bt_equal(words->at[i], word)) return true;
    return false;
}
