/* Numbers as .NET writes and reads them in American English, for format() and number(). */
#pragma once

#include "base/text.h"

/* Appends a finite number by a standard format, such as N0, or a custom one, such as #,##0.00.
 * `pattern` is not empty. Returns false if it is neither. */
bool bt_numeral_write(bt_text *text, double number, const char *pattern);

/* Reads the whole of `text`: 12, -.5, +1e3, 1,000 or Infinity. */
bool bt_numeral_read(const char *text, double *number);
