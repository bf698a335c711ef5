/* The errands of the call EXTRAS, which the menu makes. */
#pragma once

#include "player/errand.h"

/* The errand's `slot` says which: "gallery", "export", or "import" with the file as its `answer`.
 * Each first waits for the story, and for what is stored. */
bt_errand_step bt_extras_begin;
