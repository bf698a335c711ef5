/* A transform keeps what it does not set, and where ways have met that may not be known. It is
 * then worked out as if that were the usual, and the keys that depend on it are left alone. */
#pragma once

#include "renpy/motion.h"

typedef struct {
    uint32_t properties, keys; /* a bit for each that stays unknown */
    bool matter;               /* what it does set would not be the same on every way */
} rpy_unknowns;

rpy_unknowns rpy_assume_usual(rpy_motion *motion, const rpy_sprite *before);
