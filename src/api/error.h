/* Errors, as the public headers show them. */
#pragma once

#include "base/arena.h"
#include "base/error.h"

#include <butai/error.h>

/* Borrows the texts of `error`, which may be clear. */
butai_error bt_public_error(const bt_error *error);
/* The same, copied into an arena. NULL if `error` is clear. */
const butai_error *bt_public_error_copy(bt_arena *arena, const bt_error *error);

/* An error that is kept for the caller to look at. Released with bt_error_clear() on `own`. */
typedef struct {
    bt_error own;
    butai_error shown;
} bt_kept_error;

/* Moves `error` into `kept` and gives its code. A clear one replaces nothing. */
butai_code bt_keep_error(bt_kept_error *kept, bt_error *error);
