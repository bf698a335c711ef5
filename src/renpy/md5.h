/* MD5, of which Ren'Py makes the names that tie a translation to its line. */
#pragma once

#include <stddef.h>

enum { RPY_DIGEST = 8 };

/* The first hexadecimal digits of a text's digest, terminated. */
void rpy_digest(const char *text, char digits[RPY_DIGEST + 1]);
