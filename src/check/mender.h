/* One line of a Yarn file, being rewritten as it was meant before the compiler sees it. */
#pragma once

#include "check/survey.h"

typedef struct {
    bt_survey *survey;
    const char *file;
    uint32_t number;
    bt_text line;
} bt_mender;

/* Puts `meant` in place of the text from `at` to `end`, and gives the place of that. The caller
 * notes an error there, since a build would otherwise ship words that the author never wrote. */
bt_spot bt_mender_replace(bt_mender *self, const char *at, const char *end, const char *meant);

bool bt_line_is_mended(const bt_survey *survey, const char *file, uint32_t number);
