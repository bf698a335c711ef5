#include "api/json_text.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

Test(json_text, every_kind_of_value_prints_as_it_was_read) {
    const char *text = "{\"a\\\"\":[0.1,0.30000000000000004,-0,1e+21,1.5e-07,true,false,null],"
                       "\"b\":{},\"c\":[],\"d\":\"\\\\\\u000a森\"}";
    bt_error error = {0};
    bt_json *value = bt_json_parse_bytes("a.json", text, strlen(text), &error);
    char *printed = bt_json_print(value);
    cr_expect_str_eq(printed, text);
    free(printed);
    cJSON_Delete(value);
}

Test(json_text, seeded_doubles_of_any_bits_read_back_exactly) {
    uint64_t bits = 1;
    for (int i = 0; i < 2000; i++) {
        bits = bits * 6364136223846793005U + 1442695040888963407U;
        double number = 0;
        memcpy(&number, &bits, sizeof number);
        if (!isfinite(number)) continue;
        bt_json *value = cJSON_CreateNumber(number);
        char *printed = bt_json_print(value);
        cr_assert_eq(strtod(printed, NULL), number, "%a became %s", number, printed);
        free(printed);
        cJSON_Delete(value);
    }
}
