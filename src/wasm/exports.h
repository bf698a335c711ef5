/* What every Butai module exports. This folder is the only one that knows of WebAssembly, and the
 * only one with globals: an instance serves one manager. */
#pragma once

#include "base/call.h"

#define BT_EXPORT(name) __attribute__((export_name(#name)))

/* Carries out one call. `now` is in milliseconds. */
typedef void bt_call_handler(int code, double now, bt_call *call);
/* Each module defines this, for its export `call`. */
bt_call_handler bt_module_call;

/* Gives a handler the call that the glue has written to the reserved room, and returns its reply.
 */
const uint8_t *bt_take_call(bt_call_handler *handler, int code, double now, size_t length,
                            size_t size);
