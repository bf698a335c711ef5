/* What a translator means. It loads with the first string table. */
#pragma once

#include "yarn/text/strings.h"

/* Whether a translation means `name` as its speaker, given the source's speaker and text, and its
 * own `colon` and the `words` after that. */
bool bt_translation_names_speaker(const char *name, const char *colon, const char *words,
                                  const char *source_speaker, const char *source_text,
                                  const bt_strings *strings);
