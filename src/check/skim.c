#include "check/skim.h"

#include <ctype.h>
#include <string.h>

static bool in_word(char byte) {
    return isalnum((uint8_t)byte) || byte == '_' || byte == '$' || (uint8_t)byte >= 0x80;
}

static const char *past(const char *at, const char *closer) {
    const char *end = strstr(at, closer);
    return end ? end + strlen(closer) : at + strlen(at);
}

static const char *skip_blanks(const char *at) {
    for (;;) {
        if (bt_is_space(*at))
            at++;
        else if (bt_starts_with(at, "//"))
            at = past(at, "\n");
        else if (bt_starts_with(at, "/*"))
            at = past(at + 2, "*/");
        else
            return at;
    }
}

/* From the mark at `at` to its twin. Only a template outlasts its line, which contains the harm of
 * a mark that was misread. */
static bt_lexeme read_between(const char *at) {
    char mark = *at++;
    bool plain = mark != '/', in_class = false;
    const char *end = at;
    for (; *end && (*end != mark || in_class) && (*end != '\n' || mark == '`'); end++) {
        if (mark == '/' && (*end == '[' || *end == ']')) in_class = *end == '[';
        if (mark == '`' && bt_starts_with(end, "${")) plain = false;
        if (*end == '\\' && end[1]) end++;
    }
    return (bt_lexeme){plain ? BT_SKIM_STRING : BT_SKIM_SIGN, at, (size_t)(end - at),
                       end + (*end != '\0')};
}

bt_lexeme bt_skim_word(const char *at) {
    while (*at && !in_word(*at)) at++;
    const char *end = at;
    while (in_word(*end)) end++;
    return (bt_lexeme){*at ? BT_SKIM_WORD : BT_SKIM_END, at, (size_t)(end - at), end};
}

bt_lexeme bt_skim(const bt_lexeme *previous) {
    const char *at = skip_blanks(previous->next);
    if (!*at || in_word(*at)) return bt_skim_word(at);
    bool after_value = previous->kind == BT_SKIM_SIGN
                           ? bt_lexeme_is(previous, ")") || bt_lexeme_is(previous, "]")
                           : !bt_lexeme_is(previous, "return");
    if (strchr("'\"`", *at) || (*at == '/' && !after_value)) return read_between(at);
    return (bt_lexeme){BT_SKIM_SIGN, at, 1, at + 1};
}

bool bt_lexeme_is(const bt_lexeme *lexeme, const char *text) {
    return lexeme->kind != BT_SKIM_STRING && lexeme->length == strlen(text) &&
           bt_starts_with(lexeme->at, text);
}

bt_lexeme bt_skim_url(const char *at) {
    while (*at && !bt_starts_with(at, "url("))
        at = bt_starts_with(at, "/*") ? past(at + 2, "*/") : at + 1;
    if (!*at) return (bt_lexeme){BT_SKIM_END, at, 0, at};
    at += strlen("url(");
    while (bt_is_space(*at)) at++;
    if (*at == '"' || *at == '\'') return read_between(at);
    size_t length = strcspn(at, ")\n");
    while (length && bt_is_space(at[length - 1])) length--;
    return (bt_lexeme){BT_SKIM_STRING, at, length, at + length};
}
