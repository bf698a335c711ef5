/* What a module with the story adds: the calls of the Story class, which has an instance to itself.
 */
#include "yarn/story.h"
#include "wasm/exports.h"

static bt_story story;

static void call_story(int code, double now, bt_call *call) {
    (void)now;
    bt_story_call(&story, (bt_story_code)code, call);
}

BT_EXPORT(story) const uint8_t *bt_export_story(int code, double now, size_t length, size_t size) {
    return bt_take_call(call_story, code, now, length, size);
}
