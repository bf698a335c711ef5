#include "api/json_text.h"

#include "base/encoding.h"
#include "number/decimal.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static void print_value(bt_text *text, const bt_json *value);

/* printf() writes the C locale's point, which may be a comma, or several bytes. */
static void print_digits(bt_text *text, double number, int digits) {
    char printed[48];
    (void)snprintf(printed, sizeof printed, "%.*g", digits, number);
    size_t whole = strspn(printed, "-0123456789");
    size_t point = strcspn(printed + whole, "e0123456789");
    bt_text_format(text, "%.*s%s%s", (int)whole, printed, point ? "." : "",
                   printed + whole + point);
}

/* With as few digits as read back exactly. DBL_DECIMAL_DIG tell any two doubles apart. */
static void print_number(bt_text *text, double number) {
    if (number > 0 && number < UINT32_MAX && number == floor(number)) {
        bt_text_format(text, "%u", (unsigned)number); /* as most are, and far sooner */
        return;
    }
    uint32_t start = text->count;
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG; digits++) {
        text->count = start;
        print_digits(text, number, digits);
        char *end = NULL;
        if (bt_strtod(text->at + start, &end) == number) return;
    }
}

static void print_string(bt_text *text, const char *string) {
    static const char hex[] = "0123456789abcdef";
    bt_text_add_char(text, '"');
    for (; *string; string++) {
        uint8_t byte = (uint8_t)*string;
        if (byte == '"' || byte == '\\')
            bt_text_format(text, "\\%c", byte);
        else if (byte < ' ')
            bt_text_format(text, "\\u00%c%c", hex[byte / 16], hex[byte % 16]);
        else
            bt_text_add_char(text, *string);
    }
    bt_text_add_char(text, '"');
}

static void print_items(bt_text *text, const bt_json *parent) {
    bool map = cJSON_IsObject(parent);
    bt_text_add_char(text, map ? '{' : '[');
    BT_JSON_EACH (item, parent) {
        if (map) {
            print_string(text, item->string);
            bt_text_add_char(text, ':');
        }
        print_value(text, item);
        if (item->next) bt_text_add_char(text, ',');
    }
    bt_text_add_char(text, map ? '}' : ']');
}

static void print_value(bt_text *text, const bt_json *value) {
    if (cJSON_IsObject(value) || cJSON_IsArray(value))
        print_items(text, value);
    else if (cJSON_IsString(value))
        print_string(text, value->valuestring);
    else if (cJSON_IsNumber(value) && isfinite(value->valuedouble))
        print_number(text, value->valuedouble);
    else if (cJSON_IsBool(value))
        bt_text_format(text, cJSON_IsTrue(value) ? "true" : "false");
    else
        bt_text_format(text, "null");
}

char *bt_json_print(const bt_json *value) {
    bt_text text = {0};
    print_value(&text, value);
    return text.at;
}

const char *bt_json_print_into(bt_arena *arena, const bt_json *value) {
    char *text = bt_json_print(value);
    const char *kept = bt_arena_text(arena, text);
    free(text);
    return kept;
}

bt_json *bt_json_parse_bytes(const char *file, const char *bytes, size_t size, bt_error *error) {
    char *text = bt_decode(file, (const uint8_t *)bytes, size, error);
    bt_json *root = text ? bt_json_parse(file, text, error) : NULL;
    free(text);
    return root;
}
