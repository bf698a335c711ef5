/* What to preload while the player reads. */
#pragma once

#include "core/core.h"

/* Preloads for the actions that may come next: in a project that predicts, down every branch for
 * some way; else those of the present node, the first time that it is asked. */
void bt_prefetch_ahead(bt_core *core);
