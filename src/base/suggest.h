/* "Did you mean": finds the known name that a wrong one most resembles. */
#pragma once

#include "base/error.h"

/* Start as `{.wrong = name}`. Both texts are borrowed. */
typedef struct {
    const char *wrong;
    const char *best; /* NULL while nothing is close enough */
    uint32_t distance;
} bt_suggestion;

void bt_suggest(bt_suggestion *suggestion, const char *known);

/* Ends the error's message with "; did you mean 'best'?", or else with "; " and `otherwise`.
 * Returns false. */
bool bt_error_mend(bt_error *error, const bt_suggestion *suggestion, const char *otherwise);
