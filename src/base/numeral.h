/* Numbers and durations, as authors write them in actions and markup. */
#pragma once

#include "base/error.h"

/* Reads a whole text as a finite decimal number with no exponent. */
bool bt_read_number(const char *text, double *number);
/* Reads `400ms`, `0.5s` or `0` as milliseconds. */
bool bt_read_duration(const char *text, double *milliseconds, bt_error *error);
