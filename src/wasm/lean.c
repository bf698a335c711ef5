/* What the module of a built site with no script links in place of the compiler, the class Story,
 * and the calls that only a script makes. Whatever only those use is then left out. */
#include "host/calls.h"
#include "load/late.h"
#include "player/dialogue/sources.h"
#include "wasm/exports.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Winitializer-overrides"
// NOLINTBEGIN(misc-unused-parameters)

static bool refuse(bt_error *error) {
    return bt_fail(error, BT_STATE, "this site was built with no script; add one to use that");
}

unsigned bt_sources_code(bt_core *core) {
    return 0;
}

bool bt_sources_compile(bt_core *core, bt_error *error) {
    return refuse(error);
}

/* The glue tells a module that plays stories by this. */
BT_EXPORT(story) void bt_export_story(void) {}

static void left_out(bt_core *core, bt_call *call) {
    refuse(&call->error);
}

void bt_host_call(bt_core *core, int code, double now, bt_call *call) {
    static void (*const handlers[])(bt_core *, bt_call *) = {
#define BT_CALL(name, function, signature) [BT_CALL_##name] = bt_call_##function,
#include "host/calls.def"
#undef BT_CALL
        [BT_CALL_AWAIT] = left_out,        [BT_CALL_FRAME_HOOKS] = left_out,        [BT_CALL_SCRIPT_SAVED] = left_out,  [BT_CALL_DEFINE_SCENE] = left_out,
        [BT_CALL_NEW_SCENE] = left_out,     [BT_CALL_REMOVE_SCENE] = left_out,
        [BT_CALL_SWITCH_STEP] = left_out,   [BT_CALL_REGISTRY] = left_out,
        [BT_CALL_ON_SCENE] = left_out,      [BT_CALL_STORE] = left_out,
        [BT_CALL_RESTORE] = left_out,       [BT_CALL_CLEAR_STORE] = left_out,
        [BT_CALL_PRELOAD] = left_out,       [BT_CALL_REGISTER] = left_out,
        [BT_CALL_ADD_OBJECT] = left_out,    [BT_CALL_ADD] = left_out,
        [BT_CALL_CLEAR] = left_out,         [BT_CALL_FLUSH] = left_out,
        [BT_CALL_COUNT] = left_out,         [BT_CALL_RESTART] = left_out,
        [BT_CALL_LOAD_LEVEL] = left_out,    [BT_CALL_SERIALIZE] = left_out,
        [BT_CALL_CAMERA] = left_out,        [BT_CALL_GET_LIGHT] = left_out,
        [BT_CALL_SET_LIGHT] = left_out,     [BT_CALL_RELATIVES] = left_out,
        [BT_CALL_REMOVE] = left_out,        [BT_CALL_ADD_COMPONENT] = left_out,
        [BT_CALL_COMPONENT] = left_out,     [BT_CALL_FIELDS] = left_out,
        [BT_CALL_PHYSICS] = left_out,       [BT_CALL_WAIT] = left_out,
        [BT_CALL_COROUTINE] = left_out,     [BT_CALL_YIELD] = left_out,
        [BT_CALL_TWEEN] = left_out,         [BT_CALL_SHAKE] = left_out,
        [BT_CALL_DEFINE_ACTION] = left_out, [BT_CALL_DEFINE_FUNCTION] = left_out,
    };
    bt_set_clock(core, now);
    if (code >= 0 && code < BT_CALLS) handlers[code](core, call);
}
// NOLINTEND(misc-unused-parameters)
