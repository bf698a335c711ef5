/* The command line's module, butai-tools.wasm. */
#include "check/tools.h"
#include "wasm/exports.h"

static bt_tools tools;

void bt_module_call(int code, double now, bt_call *call) {
    (void)now;
    bt_tools_call(&tools, (bt_tool)code, call);
}
