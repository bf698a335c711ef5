/* What the module of a built site with no script links in place of the compiler, the class Story,
 * and the calls that only a script makes. Whatever only those use is then left out. */
#include "host/calls.h"
#include "load/late.h"
#include "player/dialogue/sources.h"
#include "wasm/exports.h"
#include "yarn/expression/ahead.h"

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

bt_expression *bt_expression_compile(const bt_program *program, const char *source, size_t length,
                                     bt_wanted wanted, uint32_t *fault, bt_error *error) {
    return bt_expression_recall(program, source, length, wanted, error);
}

/* The glue tells a module that plays stories by this. */
BT_EXPORT(story) void bt_export_story(void) {}

// clang-format off
#define LEFT_OUT(X) \
    X(DEFINE_SCENE) X(NEW_SCENE) X(REMOVE_SCENE) X(SWITCH_STEP) X(REGISTRY) X(ON_SCENE) \
    X(STORE) X(RESTORE) X(CLEAR_STORE) X(PRELOAD) X(REGISTER) X(ADD_OBJECT) X(ADD) X(CLEAR) \
    X(FLUSH) X(COUNT) X(RESTART) X(LOAD_LEVEL) X(SERIALIZE) X(CAMERA) X(GET_LIGHT) \
    X(SET_LIGHT) X(RELATIVES) X(REMOVE) X(ADD_COMPONENT) X(COMPONENT) X(FIELDS) X(PHYSICS) \
    X(WAIT) X(COROUTINE) X(YIELD) X(TWEEN) X(SHAKE) X(DEFINE_ACTION) X(DEFINE_FUNCTION)
// clang-format on

static void left_out(bt_core *core, bt_call *call) {
    refuse(&call->error);
}

void bt_host_call(bt_core *core, int code, double now, bt_call *call) {
    static void (*const handlers[])(bt_core *, bt_call *) = {
#define BT_CALL(name, function, signature) [BT_CALL_##name] = bt_call_##function,
#include "host/calls.def"
#undef BT_CALL
#define X(name) [BT_CALL_##name] = left_out,
        LEFT_OUT(X)
#undef X
    };
    bt_set_clock(core, now);
    if (code >= 0 && code < BT_CALLS) handlers[code](core, call);
}
// NOLINTEND(misc-unused-parameters)
