/* A scene file, through its whole life on the stage. */
#include "fuzz/stage.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_stage_file(BT_MEDIA_SCENE, data, size);
    return 0;
}
