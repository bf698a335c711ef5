/* Where a speaker's name ends. */
#pragma once

#include "base/text.h"

#define BT_WIDE_COLON "\uFF1A" /* of Chinese and Japanese */

/* If a colon that could end a name is at `at`, where the words after it begin; else NULL. `before`
 * is the text so far. */
const char *bt_speaker_colon(const bt_text *before, const char *at);
/* The name in that text, which the caller frees. */
char *bt_speaker_trimmed(const bt_text *before);
