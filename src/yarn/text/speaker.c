#include "yarn/text/speaker.h"

#include "yarn/compiler/lexer.h"

#include <string.h>

/* Not the colon of a time or an address, nor one that ends the line. */
const char *bt_speaker_colon(const bt_text *before, const char *at) {
    if (!before->count) return NULL;
    if (bt_starts_with(at, BT_WIDE_COLON)) return bt_skip_blanks(at + strlen(BT_WIDE_COLON));
    if (*at != ':' || !at[1] || at[1] == '/') return NULL;
    if (bt_is_digit(BT_LAST(*before)) && (bt_is_digit(at[1]) || at[1] == '{')) return NULL;
    return bt_skip_blanks(at + 1);
}

/* French puts a no-break space before a colon, or a narrow one. */
char *bt_speaker_trimmed(const bt_text *before) {
    char *name = bt_copy(before->at);
    for (size_t length = before->count; length; name[length] = '\0') {
        size_t space = bt_is_space(name[length - 1])  ? 1
                       : bt_ends_with(name, "\u00A0") ? 2
                       : bt_ends_with(name, "\u202F") ? 3
                                                      : 0;
        if (!space) break;
        length -= space;
    }
    return name;
}
