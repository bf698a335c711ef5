/* Decimal text to the nearest double, for cJSON.
 *
 * libc's strtod() brings 128-bit arithmetic with it, 5 KB after brotli in each module. This is as
 * exact, and knows only the numbers that JSON has. */
#pragma once

double bt_strtod(const char *text, char **end);
