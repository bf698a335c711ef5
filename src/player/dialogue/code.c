#include "player/dialogue/code.h"

#include "yarn/text/tag.h"

#include <string.h>

/* It also takes "the format (of" in a line for a call, which costs no more than a small file. */
static bool is_followed(const char *source, const char *name, char sign) {
    for (const char *at = source; (at = strstr(at, name));) {
        at += strlen(name);
        while (bt_is_space(*at) || *at & 0x80) at++; /* some blanks are not ASCII */
        if (*at == sign) return true;
    }
    return false;
}

unsigned bt_code_of_yarn(const char *source) {
    static const char *const late[] = {"format", "number",     "upper",
                                       "lower",  "capitalize", "length"};
    unsigned code = 0;
    for (size_t i = 0; i < BT_COUNT(late); i++)
        if (is_followed(source, late[i], '(')) code |= 1U << BT_NUMERALS;
    if (is_followed(source, "seen", '(')) code |= 1U << BT_OPENING;
    if (strstr(source, "enum") || strstr(source, "=>") || strstr(source, "shadow:") ||
        is_followed(source, "when", ':'))
        code |= 1U << BT_RARE;
    if (bt_tags_need_code(source)) code |= 1U << BT_CINEMA;
    if (strstr(source, "Ask")) code |= BT_ASKS;
    return code;
}
