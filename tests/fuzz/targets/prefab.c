/* A prefab, placed as it is and with overrides. */
#include "fuzz/stage.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    fuzz_stage_file(BT_MEDIA_PREFAB, data, size);
    return 0;
}
