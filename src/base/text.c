#include "base/text.h"

#include <assert.h>
#include <string.h>

void bt_text_add(bt_text *text, const char *span, size_t length) {
    BT_RESERVE(*text, length + 1);
    if (length) memcpy(text->at + text->count, span, length);
    text->count += (uint32_t)length;
    text->at[text->count] = '\0';
}

void bt_text_add_char(bt_text *text, char byte) {
    bt_text_add(text, &byte, 1);
}

static void add_whole(bt_text *text, const char *added) {
    bt_text_add(text, added, strlen(added));
}

static void add_digits(bt_text *text, unsigned number) {
    if (number >= 10) add_digits(text, number / 10);
    bt_text_add_char(text, (char)('0' + number % 10));
}

// NOLINTBEGIN(clang-analyzer-valist.Uninitialized): clang 14 loses a va_list that is passed on
void bt_text_format_list(bt_text *text, const char *format, va_list arguments) {
    bt_text_add(text, "", 0);
    for (; *format; format++) {
        if (*format != '%') {
            bt_text_add_char(text, *format);
            continue;
        }
        switch (*++format) {
        case '%': bt_text_add_char(text, '%'); break;
        case 'u': add_digits(text, va_arg(arguments, unsigned)); break;
        case 'c': bt_text_add_char(text, (char)va_arg(arguments, int)); break;
        case 's': add_whole(text, va_arg(arguments, const char *)); break;
        default: {
            assert(bt_starts_with(format, ".*s"));
            format += strlen("*s");
            int length = va_arg(arguments, int);
            assert(length >= 0);
            bt_text_add(text, va_arg(arguments, const char *), (size_t)length);
        }
        }
    }
}
// NOLINTEND(clang-analyzer-valist.Uninitialized)

void bt_text_format(bt_text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    bt_text_format_list(text, format, arguments);
    va_end(arguments);
}

char *bt_format(const char *format, ...) {
    bt_text text = {0};
    va_list arguments;
    va_start(arguments, format);
    bt_text_format_list(&text, format, arguments);
    va_end(arguments);
    return text.at;
}

bool bt_equal(const char *a, const char *b) {
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool bt_equal_folded(const char *a, const char *b) {
    size_t i = 0;
    while (a[i] && bt_lower(a[i]) == bt_lower(b[i])) i++;
    return a[i] == b[i];
}

bool bt_starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

const char *bt_find_text(const char *text, const char *part) {
    assert(*part);
    for (; (text = strchr(text, *part)); text++)
        if (bt_starts_with(text, part)) return text;
    return NULL;
}

bool bt_ends_with(const char *text, const char *end) {
    size_t length = strlen(text), tail = strlen(end);
    return length >= tail && bt_equal_folded(text + length - tail, end);
}
