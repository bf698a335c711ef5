/* What every Butai module exports. This folder is the only one that knows of WebAssembly, and the
 * only one with globals: an instance serves one manager. */
#pragma once

#include "base/call.h"

#define BT_EXPORT(name) __attribute__((export_name(#name)))

/* Each module defines this, to carry out one call. `now` is in milliseconds. */
void bt_module_call(int code, double now, bt_call *call);
