/* The lines, options and endings that no play came to. */
#pragma once

#include "tester/state.h"

/* Remarks on each stretch of them: as a warning if the test was exhaustive, and else as a gap. */
void bt_unreached_find(bt_tester *t);
