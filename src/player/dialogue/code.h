/* The late code that a story uses, as told from its text. */
#pragma once

#include "load/resource.h"

/* It has an Ask, whose code need not be here before its first line. */
enum { BT_ASKS = 1 << BT_PARTS };

/* A bit for each bt_part that it cannot begin without, and perhaps BT_ASKS. */
unsigned bt_code_of_yarn(const char *source);
