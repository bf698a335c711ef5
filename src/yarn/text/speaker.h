/* Whether the words before a colon are a speaker's name. */
#pragma once

#include "yarn/text/strings.h"

/* If a colon that could end a name is at `at`, where the words after it begin; else NULL. `before`
 * is the text so far. */
const char *bt_speaker_colon(const bt_text *before, const char *at);
/* The name in that text, which the caller frees. */
char *bt_speaker_trimmed(const bt_text *before);
/* Whether a translation means `name` as its speaker, given the source's speaker and text, and its
 * own `colon` and the `words` after that. */
bool bt_speaker_is_meant(const char *name, const char *colon, const char *words,
                         const char *source_speaker, const char *source_text,
                         const bt_strings *strings);
