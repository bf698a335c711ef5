/* What a displayable stands for: a file, a colour, or a picture that is painted of those. */
#pragma once

#include "renpy/atl.h"

/* Works out its file, and gives it back. Takes NULL. */
rpy_image *rpy_resolved(rpy_game *game, rpy_image *image);
/* The same for an expression: a file, a colour, an image's name or a call. */
rpy_image *rpy_image_of(rpy_game *game, const rpy_expr *expr);
/* A copy with what a transform does that a sprite cannot: its tint, and any stretch. Else itself.
 */
const rpy_image *rpy_retouched(rpy_game *game, const rpy_image *image, const rpy_motion *motion,
                               bool may_stretch);
