#include "support/wire_text.h"

#include <string.h>

static bt_json *read_value(const uint8_t **at);

static bt_json *read_items(const uint8_t **at, bt_json *parent) {
    while (**at != BT_TAG_END) {
        bt_json *item = read_value(at);
        if (cJSON_IsArray(parent)) {
            cJSON_AddItemToArray(parent, item);
        } else {
            cJSON_AddItemToObject(parent, item->valuestring, read_value(at));
            cJSON_Delete(item);
        }
    }
    ++*at;
    return parent;
}

static bt_json *read_value(const uint8_t **at) {
    bt_tag tag = *(*at)++;
    if (tag == BT_TAG_NUMBER) {
        double number = 0;
        memcpy(&number, *at, sizeof number);
        *at += sizeof number;
        return cJSON_CreateNumber(number);
    }
    if (tag == BT_TAG_TEXT) {
        uint32_t length = 0;
        memcpy(&length, *at, sizeof length);
        char *text = bt_copy_span((const char *)*at + sizeof length, length);
        *at += sizeof length + length;
        bt_json *value = cJSON_CreateString(text);
        free(text);
        return value;
    }
    if (tag == BT_TAG_LIST) return read_items(at, cJSON_CreateArray());
    if (tag == BT_TAG_MAP) return read_items(at, cJSON_CreateObject());
    return tag == BT_TAG_NONE ? cJSON_CreateNull() : cJSON_CreateBool(tag == BT_TAG_YES);
}

bt_json *wire_arguments(const uint8_t *message) {
    message++;
    return read_items(&message, cJSON_CreateArray());
}

char *swap_quotes(char *text) {
    for (char *at = text; *at; at++)
        if (*at == '\'' || *at == '"') *at ^= '\'' ^ '"';
    return text;
}

bt_json *loose_json(const char *text) {
    char *strict = swap_quotes(bt_copy(text));
    bt_json *value = cJSON_Parse(strict);
    free(strict);
    return value;
}

char *loose_text(const bt_json *value) {
    return swap_quotes(cJSON_PrintUnformatted(value));
}
