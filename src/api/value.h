/* Values, to and from the public headers. */
#pragma once

#include "yarn/value.h"

#include <butai/value.h>

/* Borrows the text of `value`. */
butai_value bt_public_value(const bt_value *value);
/* Gives a copy for bt_value_clear(). Fails with `invalid` or `limit` for a string that Yarn cannot
 * hold. */
bool bt_value_from_public(butai_value given, bt_value *value, bt_error *error);
