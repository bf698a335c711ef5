/* `zorder`. Butai's story says which sprite is behind which, so that is worked out from the stage.
 */
#pragma once

#include "renpy/writer.h"

/* The sprite that one must come just behind, as the lowest of those above it; or NULL. */
const rpy_tag *rpy_lowest_above(const rpy_stage *stage, const rpy_sprite *sprite);
/* Sends those that are no higher behind one that has been raised. Gives what is not carried over,
 * or NULL. */
const char *rpy_raise(rpy_writer *self, const rpy_sprite *sprite);
