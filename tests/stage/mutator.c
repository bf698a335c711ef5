/* The fuzzers' mutator reads the schema, and must keep up with it between their runs. */
#include "base/json.h"
#include "fuzz/mutate.h"

#include <criterion/criterion.h>

// NOLINTNEXTLINE(readability-non-const-parameter): libFuzzer's signature
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity) {
    (void)data, (void)capacity;
    return size;
}

Test(mutator, draws_the_keys_of_objects_projects_and_saves) {
    bt_json *drawn = cJSON_CreateObject();
    for (unsigned seed = 0; seed < 20000; seed++) {
        char text[200] = "{}";
        size_t size = LLVMFuzzerCustomMutator((uint8_t *)text, 2, sizeof text, seed);
        bt_json *made = cJSON_ParseWithLength(text, size);
        cr_assert(made, "seed %u made %s", seed, text);
        if (made->child) bt_json_set(drawn, made->child->string, cJSON_CreateTrue());
        cJSON_Delete(made);
    }
    cr_expect(bt_json_get(drawn, "opacity"));
    cr_expect(bt_json_get(drawn, "fadeDuration"));
    cr_expect(bt_json_get(drawn, "byGame"));
    cJSON_Delete(drawn);
}
