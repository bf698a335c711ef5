/* A Yarn file: compiled, and played if it compiles. */
#include "fuzz/story.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bt_story story = {0};
    if (fuzz_story_compile(&story, data, size)) fuzz_story_play(&story);
    bt_story_free(&story);
    return 0;
}
