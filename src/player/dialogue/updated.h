/* The seen ids of a project with `renamed`. This is BT_RARE, which its story waits for. */
#pragma once

#include "core/core.h"

/* Has each id that has been recalled seen under every name that it has since been given. */
void bt_seen_follow_renames(bt_core *core);
