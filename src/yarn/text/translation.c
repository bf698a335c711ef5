#include "yarn/text/translation.h"

#include "yarn/text/speaker.h"

#include <string.h>

static bool is_small_letter(char byte) {
    return byte >= 'a' && byte <= 'z';
}

/* A translator may give the name in their own words, or leave it out. So an unknown one is believed
 * unless the colon looks like the sentence's own. */
bool bt_translation_names_speaker(const char *name, const char *colon, const char *words,
                                  const char *source_speaker, const char *source_text,
                                  const bt_strings *strings) {
    if (!source_speaker) return false;
    if (bt_equal_folded(name, source_speaker) ||
        bt_equal_folded(name, bt_strings_words(strings, "text:", source_speaker)))
        return true;
    bool sentence_goes_on = is_small_letter(*words) && !is_small_letter(*source_text);
    bool mirrors_source =
        strstr(source_text, ": ") && !strchr(words, ':') && !strstr(words, BT_WIDE_COLON);
    return *colon == ':' && !sentence_goes_on && !mirrors_source;
}
