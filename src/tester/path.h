/* The way to a remark, from the start of the game. */
#pragma once

#include "tester/state.h"

/* Empty if no play comes to it. The caller frees it. */
bt_legs bt_path_to(bt_tester *t, const bt_remark *remark);
/* Writes into an open map its `path`, and `at` if it takes more than that to play it again. */
void bt_path_put(const bt_legs *path, bt_wire *wire);
