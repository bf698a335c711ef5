/* project.json, and the boot that it describes. */
#include "fuzz/stage.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_stage_file(BT_MEDIA_PROJECT, data, size);
    return 0;
}
