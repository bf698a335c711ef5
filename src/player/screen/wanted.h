/* What the keys `if` and `bind` want of their expressions. It needs no core, so `butai check` asks
 * it too. */
#pragma once

#include "file/schema.h"
#include "yarn/expression/expression.h"

#define BT_WANTED_BY_IF ((bt_wanted){.who = "if", .kind = BT_BOOL})

/* What the key of this name wants, which borrows `name`. `text` and `alt` take any value.
 * Fails with `invalid` and the likely mend, if the type has no such
 * key or it cannot be bound. */
bool bt_wanted_by_key(bt_type type, const char *name, bt_wanted *wanted, bt_error *error);
