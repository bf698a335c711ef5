/* The dialogue module, butai-story.wasm. */
#include "yarn/story.h"
#include "wasm/exports.h"

static bt_story story;

void bt_module_call(int code, double now, bt_call *call) {
    (void)now;
    bt_story_call(&story, (bt_story_code)code, call);
}
