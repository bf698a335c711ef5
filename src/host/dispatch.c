#include "host/calls.h"

void bt_host_call(bt_core *core, int code, double now, bt_call *call) {
    static void (*const handlers[])(bt_core *, bt_call *) = {
#define BT_CALL(name, function, signature) bt_call_##function,
#include "host/calls.def"
#undef BT_CALL
    };
    bt_set_clock(core, now);
    if (code >= 0 && code < BT_CALLS) handlers[code](core, call);
}
