#include "support/wire_text.h"

bt_json *wire_arguments(const uint8_t *message) {
    bt_json *arguments = cJSON_CreateArray();
    for (message++; *message != BT_TAG_END;)
        cJSON_AddItemToArray(arguments, bt_wire_read(&message));
    return arguments;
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
