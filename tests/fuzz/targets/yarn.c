/* A Yarn file: compiled, and played if it compiles. */
#include "fuzz/story.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_story_file(data, size);
    return 0;
}
