/* A Ren'Py script: it is refused with a place, or becomes Yarn that compiles. */
#include "support/importing.h"
#include "support/require.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    bt_error error = {0};
    cJSON_Delete(import_script(data, size, &error));
    REQUIRE(error.code != BT_INVALID || error.line, "%s has no place", error.message);
    bt_error_clear(&error);
    return 0;
}
