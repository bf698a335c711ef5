#include "base/encoding.h"
#include "base/limits.h"
#include "support/wire_text.h"

#include <criterion/criterion.h>
#include <math.h>
#include <string.h>

#define EXPECT_DECODED(bytes, expected) expect_decoded(bytes, sizeof(bytes) - 1, expected)

static void expect_decoded(const char *bytes, size_t size, const char *expected) {
    bt_error error = {0};
    char *text = bt_decode("a.txt", (const uint8_t *)bytes, size, &error);
    cr_expect_str_eq(text ? text : error.message, expected);
    free(text);
    bt_error_clear(&error);
}

Test(encoding, a_file_loses_its_byte_order_mark_and_its_carriage_returns) {
    EXPECT_DECODED("\xEF\xBB\xBFz\r\n\xC3\xA9\r", "z\né\n");
    EXPECT_DECODED("z\r\n😀森\xF4\x8F\xBF\xBF", "z\n😀森\xF4\x8F\xBF\xBF");
    EXPECT_DECODED("", "");
}

Test(encoding, bytes_that_are_not_utf8_are_refused_with_their_place) {
    EXPECT_DECODED("z\r\né caf\xE9 z", "a.txt:2:6: not UTF-8; save the file as UTF-8");
    EXPECT_DECODED("\xEF\xBB\xBFz\xE6\xA3", "a.txt:1:2: not UTF-8; save the file as UTF-8");
    static const char *const wrong[] = {"\xFF\xFEz",    "\x80",         "\xC0\xAF",
                                        "\xE0\x9F\xBF", "\xED\xA0\x80", "\xF4\x90\x80\x80"};
    for (size_t i = 0; i < BT_COUNT(wrong); i++)
        expect_decoded(wrong[i], strlen(wrong[i]), "a.txt:1:1: not UTF-8; save the file as UTF-8");
}

Test(encoding, binary_and_oversized_files_are_refused) {
    EXPECT_DECODED("PNG\0\0", "a.txt:1:4: not a text file; save it as UTF-8");
    expect_decoded("", BT_MAX_FILE + 1, "a.txt: larger than 16 MiB; split it into smaller files");
}

static void expect_fault(const char *text, const char *expected) {
    bt_error error = {0};
    cr_assert_null(bt_json_parse("a.json", text, &error));
    cr_expect(bt_starts_with(error.message, expected), "%s gave %s", text, error.message);
    bt_error_clear(&error);
}

Test(json, a_syntax_error_gives_its_place_and_the_mend) {
    expect_fault("{\n \"a\": 1,\n}", "a.json:2:8: a comma after the last item");
    expect_fault("{\"a\": 1,}", "a.json:1:8: a comma after the last item");
    expect_fault("{\"a\": {\"b\": 1,}}", "a.json:1:14: a comma after the last item");
    expect_fault("[1, 2, ]", "a.json:1:6: a comma after the last item");
    expect_fault("[\"é\",]", "a.json:1:5: a comma after the last item");
    expect_fault("{\"a\": 1\n \"b\": 2}", "a.json:2:2: a comma or a colon is missing");
    expect_fault("{'a': 1}", "a.json:1:2: use straight double quotes");
    expect_fault("{“a”: 1}", "a.json:1:2: use straight double quotes");
    expect_fault("{\n // note\n}", "a.json:2:2: JSON has no comments");
    expect_fault("{\"a\": \"x\\y\"}", "a.json:1:9: a lone backslash");
    expect_fault("{\"a\": [1", "a.json:1:9: the file ends early");
    expect_fault("<!doctype html>", "a.json:1:1: HTML came where JSON was expected");
    expect_fault(" ", "a.json:1:2: the file is empty");
}

Test(json, deep_nesting_is_a_limit_and_not_a_stack_overflow) {
    char text[100001] = {0};
    memset(text, '[', sizeof text - 1);
    expect_fault(text, "a.json:1:160: nested more than 64 levels");
}

Test(json, a_node_is_found_in_its_text_and_by_its_path) {
    const char *text = "{\"a\": [[], {}, \"x,[\", {\"b\": 1, \"c\": 2}]}";
    bt_json *root = cJSON_Parse(text);
    bt_json *node = bt_json_get(cJSON_GetArrayItem(root->child, 3), "c");
    cr_expect_str_eq(bt_json_locate(text, root, node), "\"c\": 2}]}");
    bt_text path = {0};
    bt_json_path(&path, root, node);
    cr_expect_str_eq(path.at, "a[3].c");
    BT_FREE(path);
    cJSON_Delete(root);
}

Test(wire, what_is_not_a_number_crosses_as_it_is) {
    bt_wire wire = {0};
    bt_put(&wire, "n", (double)NAN);
    bt_json *number = bt_wire_to_json(&wire);
    cr_expect(isnan(number->valuedouble));
    cJSON_Delete(number);
}

Test(wire, messages_come_out_whole_and_in_order) {
    bt_wire wire = {0};
    bt_json *value = loose_json("{'k':[1.5,true,null]}");
    uint32_t begun = bt_send_begin(&wire, 7);
    bt_put(&wire, "is[b]j", 3, "森", false, value);
    bt_send_end(&wire, begun);
    bt_send_end(&wire, bt_send_begin(&wire, 8));
    const uint8_t *message = bt_wire_take(&wire);
    bt_json *arguments = wire_arguments(message);
    char *text = loose_text(arguments);
    cr_expect_eq(message[0], 7);
    cr_expect_str_eq(text, "[3,'森',[false],{'k':[1.5,true,null]}]");
    cr_expect_eq(bt_wire_take(&wire)[0], 8);
    cr_expect_null(bt_wire_take(&wire));
    free(text);
    cJSON_Delete(arguments);
    cJSON_Delete(value);
    bt_wire_free(&wire);
}
