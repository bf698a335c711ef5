/* The names of scenes and prefabs. */
#pragma once

#include "base/error.h"

/* Fails with `invalid` for a name that is empty or could leave its folder. NULL is no name. */
bool bt_name_check(const char *name, bt_error *error);
