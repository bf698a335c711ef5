#include "base/text.h"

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

void bt_text_add_rune(bt_text *text, uint32_t rune) {
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int trailing = (rune >= 0x80) + (rune >= 0x800) + (rune >= 0x10000);
    bt_text_add_char(text, (char)(leads[trailing] | rune >> (6 * trailing)));
    while (trailing--) bt_text_add_char(text, (char)(0x80 | ((rune >> (6 * trailing)) & 0x3F)));
}

static void add_digits(bt_text *text, unsigned number) {
    if (number >= 10) add_digits(text, number / 10);
    bt_text_add_char(text, (char)('0' + number % 10));
}

// NOLINTBEGIN(clang-analyzer-valist.Uninitialized): clang 14 loses a va_list that is passed on
void bt_text_format_list(bt_text *text, const char *format, va_list arguments) {
    bt_text_add(text, "", 0);
    for (; *format; format++) {
        if (*format != '%' || *++format == '%') {
            bt_text_add_char(text, *format);
        } else if (*format == 'u') {
            add_digits(text, va_arg(arguments, unsigned));
        } else if (*format == 'c') {
            bt_text_add_char(text, (char)va_arg(arguments, int));
        } else {
            int length = *format == '.' ? (format += 2, va_arg(arguments, int)) : -1;
            const char *span = va_arg(arguments, const char *);
            bt_text_add(text, span, length < 0 ? strlen(span) : (size_t)length);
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
    while (*a && bt_lower(*a) == bt_lower(*b)) a++, b++;
    return *a == *b;
}

bool bt_starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

bool bt_ends_with(const char *text, const char *end) {
    size_t length = strlen(text), tail = strlen(end);
    return length >= tail && bt_equal_folded(text + length - tail, end);
}
