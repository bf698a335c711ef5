#include "yarn/format.h"

#include "base/limits.h"
#include "yarn/numeral.h"

#include <math.h>
#include <string.h>

enum { WIDEST = 999999 };

static const char *skip_spaces(const char *at) {
    while (*at == ' ') at++;
    return at;
}

/* Reads what follows an item's comma. Returns where it ends, or NULL if it is not a width. */
static const char *read_width(const char *at, int *width) {
    at = skip_spaces(at);
    bool negative = *at == '-';
    if (negative) at++;
    if (!bt_is_digit(*at)) return NULL;
    for (; bt_is_digit(*at); at++) {
        *width = *width * 10 + (*at - '0');
        if (*width > WIDEST) return NULL;
    }
    if (negative) *width = -*width;
    return skip_spaces(at);
}

/* Spaces go before the words, or after them if `width` is negative. */
static void write_padded(bt_text *text, const bt_text *words, int width) {
    int spaces = abs(width);
    BT_EACH (i, *words)
        if (bt_begins_character(words->at[i])) spaces--;
    if (width < 0) bt_text_add(text, words->at, words->count);
    for (; spaces > 0; spaces--) bt_text_add_char(text, ' ');
    if (width >= 0) bt_text_add(text, words->at, words->count);
}

/* `item` is what stands between the braces. Only a number minds the format. */
static bool write_item(bt_text *text, const char *item, const bt_value *value) {
    if (*item != '0') return false;
    int width = 0;
    const char *at = skip_spaces(item + 1);
    if (*at == ',') at = read_width(at + 1, &width);
    if (!at || (*at && *at != ':')) return false;

    bt_text words = {0};
    bool written = true;
    if (*at && at[1] && value->kind == BT_NUMBER && isfinite(value->number))
        written = bt_numeral_write(&words, value->number, at + 1);
    else
        bt_value_write(&words, value);
    write_padded(text, &words, width);
    BT_FREE(words);
    return written;
}

bool bt_format_value(bt_text *text, const char *pattern, const bt_value *value, bt_error *error) {
    bt_text_add(text, "", 0);
    for (const char *at = pattern; *at && text->count <= BT_MAX_FILE; at++) {
        if (*at != '{' || !bt_is_digit(at[1])) {
            bt_text_add_char(text, *at);
            if ((*at == '{' || *at == '}') && at[1] == *at) at++;
            continue;
        }
        char *item = bt_copy_span(at + 1, strcspn(at + 1, "}"));
        at += 1 + strlen(item);
        bool written = *at == '}' && write_item(text, item, value);
        if (!written)
            bt_fail(error, BT_INVALID,
                    "format() cannot fill '{%s%s'; write one like {0}, {0:N2}, {0:0.00} or {0,8}",
                    item, *at ? "}" : "");
        free(item);
        if (!written) return false;
    }
    return true;
}
