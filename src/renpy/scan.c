#include "renpy/scan.h"

#include "renpy/lines.h"

#include <ctype.h>
#include <string.h>

static const char *next(rpy_scan *scan) {
    while (bt_is_space(*scan->at)) scan->at++;
    return scan->at;
}

static bool is_letter(char byte) {
    return byte & 0x80 || byte == '_' || isalnum((unsigned char)byte);
}

bool rpy_is_done(rpy_scan *scan) {
    return !*next(scan);
}

bool rpy_is_head_done(rpy_scan *scan) {
    return rpy_is_done(scan) || bt_equal(scan->at, ":");
}

bool rpy_take(rpy_scan *scan, const char *sign) {
    if (!bt_starts_with(next(scan), sign)) return false;
    scan->at += strlen(sign);
    return true;
}

bool rpy_keyword(rpy_scan *scan, const char *keyword) {
    return bt_starts_with(next(scan), keyword) && !is_letter(scan->at[strlen(keyword)]) &&
           rpy_take(scan, keyword);
}

static const char *take_letters(rpy_scan *scan, char extra) {
    const char *start = next(scan);
    while (is_letter(*scan->at) || *scan->at == extra) scan->at++;
    return scan->at == start ? NULL : bt_arena_copy(scan->arena, start, (size_t)(scan->at - start));
}

const char *rpy_name(rpy_scan *scan) {
    return bt_is_digit(*next(scan)) ? NULL : take_letters(scan, '_');
}

const char *rpy_dotted_name(rpy_scan *scan) {
    const char *start = next(scan);
    return bt_is_digit(start[*start == '.']) ? NULL : take_letters(scan, '.');
}

const char *rpy_word(rpy_scan *scan) {
    return take_letters(scan, '-');
}

typedef struct {
    const char *at, *end;
    bool is_raw, is_triple;
} quoted;

static bool take_quoted(rpy_scan *scan, quoted *found) {
    const char *start = next(scan), *quote = start + strspn(start, "urbUR");
    size_t length =
        quote - start <= 2 && *quote && strchr("\"'`", *quote) ? rpy_string_length(quote) : 0;
    if (!length) return false;
    size_t marks = length >= 6 && quote[1] == *quote ? 3 : 1;
    scan->at = quote + length;
    *found =
        (quoted){quote + marks, scan->at - marks, strpbrk(start, "rR\"'`") < quote, marks == 3};
    return true;
}

/* Takes the four digits after a `u`, if they are a character. */
static bool add_unicode(bt_text *text, quoted *string) {
    char digits[5] = {0};
    if (*string->at != 'u' || string->end - string->at < 5) return false;
    char *end;
    unsigned long code = strtoul(memcpy(digits, string->at + 1, 4), &end, 16);
    if (*end || !code || code > 0xFFFF || (code & 0xF800) == 0xD800) return false;
    if (code >= 0x800) bt_text_add_char(text, (char)(0xE0 | code >> 12));
    if (code >= 0x80)
        bt_text_add_char(text,
                         (char)(code >= 0x800 ? 0x80 | (code >> 6 & 0x3F) : 0xC0 | code >> 6));
    bt_text_add_char(text, (char)(code >= 0x80 ? 0x80 | (code & 0x3F) : code));
    string->at += 5;
    return true;
}

const char *rpy_python_string(rpy_scan *scan) {
    quoted string;
    if (!take_quoted(scan, &string)) return NULL;
    bt_text text = {0};
    while (string.at < string.end) {
        char byte = *string.at++;
        if (byte == '\\' && !string.is_raw) {
            if (add_unicode(&text, &string)) continue;
            if (strchr("\\\"'nt\n", *string.at)) byte = *string.at++;
            if (byte == '\n') continue;
            if (byte == 'n' || byte == 't') byte = byte == 'n' ? '\n' : ' ';
        }
        bt_text_add_char(&text, byte);
    }
    return rpy_settle(scan->arena, &text);
}

static void add_spoken(bt_text *text, quoted *string) {
    char byte = *string->at++;
    if (byte == '\\' && !string->is_raw) {
        if (add_unicode(text, string)) return;
        byte = *string->at++;
        if (strchr("{[%", byte)) bt_text_add_char(text, byte);
        if (byte == 'n' || byte == '\n') byte = byte == 'n' ? '\n' : ' ';
    }
    bt_text_add_char(text, byte);
}

bool rpy_spoken_strings(rpy_scan *scan, rpy_words *texts) {
    quoted string;
    if (!take_quoted(scan, &string)) return false;
    bt_text text = {0};
    while (string.at < string.end) {
        uint32_t spaces = 0, breaks = 0;
        for (; bt_is_space(*string.at); spaces++) breaks += *string.at++ == '\n';
        if (!spaces)
            add_spoken(&text, &string);
        else if (!string.is_triple || (breaks < 2 && text.count && string.at < string.end))
            bt_text_add_char(&text, ' ');
        else if (text.count)
            RPY_PUSH(scan->arena, *texts, rpy_settle(scan->arena, &text));
    }
    if (text.count || !texts->count) RPY_PUSH(scan->arena, *texts, rpy_settle(scan->arena, &text));
    return true;
}
