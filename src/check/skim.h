/* Just enough of JavaScript's and CSS's syntax to pick out names. It never fails. */
#pragma once

#include "base/text.h"

typedef struct {
    enum { BT_SKIM_END, BT_SKIM_WORD, BT_SKIM_STRING, BT_SKIM_SIGN } kind;
    const char *at; /* of a string, inside its quotes */
    size_t length;
    const char *next;
} bt_lexeme;

/* The lexeme after `previous`, past blanks and comments. Begin with `{.next = text}`. A regular
 * expression, and a template with a ${value}, is one sign. */
bt_lexeme bt_skim(const bt_lexeme *previous);
bool bt_lexeme_is(const bt_lexeme *lexeme, const char *text);

/* The next word at or after `at`, even inside a comment or a string. */
bt_lexeme bt_skim_word(const char *at);
/* What the next url() of a style sheet holds, as a string. */
bt_lexeme bt_skim_url(const char *at);
