/* The files that a style sheet names. */
#pragma once

#include "base/text.h"

/* What the next url() at or after `at` holds, without its quotes. NULL if there is none. */
const char *bt_style_url(const char *at, size_t *length);
