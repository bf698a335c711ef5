/* The dialogue module, butai-story.wasm. */
#include "director/director.h"
#include "wasm/exports.h"

static bt_director director;

void bt_module_call(int code, double now, bt_call *call) {
    bt_director_call(&director, code, now, call);
}
