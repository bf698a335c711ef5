/* The colours of CSS, which in play only the browser judges. */
#pragma once

#include "base/error.h"

/* Fails with `invalid` and the likely mend. Any function, such as hsl() or var(), passes. */
bool bt_css_color_check(const char *text, bt_error *error);
