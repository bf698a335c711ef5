#include "yarn/text/speaker.h"

#include "yarn/compiler/lexer.h"

#include <string.h>

#define WIDE_COLON "\uFF1A" /* of Chinese and Japanese */

/* Not the colon of a time or an address, nor one that ends the line. */
const char *bt_speaker_colon(const bt_text *before, const char *at) {
    if (!before->count) return NULL;
    if (bt_starts_with(at, WIDE_COLON)) return bt_skip_blanks(at + strlen(WIDE_COLON));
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

static bool is_small_letter(char byte) {
    return byte >= 'a' && byte <= 'z';
}

/* A translator may give the name in their own words, or leave it out. So an unknown one is believed
 * unless the colon looks like the sentence's own. */
bool bt_speaker_is_meant(const char *name, const char *colon, const char *words,
                         const char *source_speaker, const char *source_text,
                         const bt_strings *strings) {
    if (!source_speaker) return false;
    if (bt_equal_folded(name, source_speaker) ||
        bt_equal_folded(name, bt_strings_words(strings, "text:", source_speaker)))
        return true;
    bool sentence_goes_on = is_small_letter(*words) && !is_small_letter(*source_text);
    bool mirrors_source =
        strstr(source_text, ": ") && !strchr(words, ':') && !strstr(words, WIDE_COLON);
    return *colon == ':' && !sentence_goes_on && !mirrors_source;
}
