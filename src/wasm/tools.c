/* The command line's module, butai-tools.wasm. */
#include "check/tools.h"
#include "renpy/import.h"
#include "wasm/exports.h"

static bt_tools tools;

void bt_module_call(int code, double now, bt_call *call) {
    (void)now;
    if (code == BT_TOOL_IMPORT_RENPY)
        rpy_import(&tools.project.folder, bt_arg_words(call, 0), call->reply, &call->error);
    else
        bt_tools_call(&tools, (bt_tool)code, call);
}
