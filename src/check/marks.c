#include "check/marks.h"

#include "yarn/compiler/lexer.h"

#include <string.h>

#define BETWEEN_WORDS " \t,=|()[]<>#"

bt_stretch bt_stretch_from(bt_stretch stretch, const char *at) {
    for (; stretch.at < at; stretch.at++) stretch.column += bt_begins_character(*stretch.at);
    return stretch;
}

bt_stretch bt_stretch_bracket(bt_stretch *rest, const char *name) {
    for (const char *at = rest->at; at && at < rest->end; at += *at == '\\' ? 2 : 1) {
        const char *word = *at == '[' ? bt_skip_blanks(at + 1) : NULL;
        if (!word || !bt_starts_with(word, name) || bt_skip_name(word) > word + strlen(name))
            continue;
        bt_stretch bracket = bt_stretch_from(*rest, at);
        bracket.end = at + strcspn(at, "]");
        *rest = bt_stretch_from(*rest, at + 1);
        return bracket;
    }
    return *rest;
}

/* What a message has from its first quote to its last, before the mend. The caller frees it. */
static char *quotations(const char *message) {
    const char *end = message + strcspn(message, ";"), *start = message + strcspn(message, "';");
    while (end > start && end[-1] != '\'') end--;
    return bt_copy_span(start, (size_t)(end - start));
}

uint32_t bt_stretch_blame(bt_stretch stretch, const char *message) {
    if (!stretch.at) return stretch.column;
    char *quoted = quotations(message);
    const char *whole = NULL, *part = stretch.at;
    for (const char *at = stretch.at; (at += strspn(at, BETWEEN_WORDS)) < stretch.end;) {
        bool in_quotes = *at == '"';
        size_t length = strcspn(at + in_quotes, in_quotes ? "\"" : BETWEEN_WORDS);
        if (length > 1 && bt_starts_with(at + length - 1, "/]")) length--; /* as in [icon=a.png/] */
        char *word = bt_copy_span(at + in_quotes, length), *alone = bt_format("'%s'", word);
        if (strstr(quoted, alone)) whole = at;
        if (length && strstr(quoted, word)) part = at;
        free(word);
        free(alone);
        at += in_quotes + length;
        at += *at == '"';
    }
    free(quoted);
    return bt_stretch_from(stretch, whole ? whole : part).column;
}
