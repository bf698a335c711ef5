/* The transitions that only `with` has, since their code is the cinema's: push:left and its like.
 */
#pragma once

#include <stdbool.h>

bool bt_is_slide(const char *name);
