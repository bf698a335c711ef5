#include "yarn/text/fill.h"

#include "base/action.h"

#include <string.h>

/* Stands for an empty value, which would otherwise be no argument at all. No UTF-8 has this byte.
 */
static const char NOTHING = '\xFF';

const bt_value *bt_read_placeholder(const bt_cue *cue, const char **at) {
    if (**at != '{') return NULL;
    const char *end = *at + 1;
    uint32_t index = 0, count = cue->statement->value_count;
    while (bt_is_digit(*end) && index < count) index = index * 10 + (uint32_t)(*end++ - '0');
    if (end == *at + 1 || *end != '}' || index >= count) return NULL;
    *at = end + 1;
    return &cue->values[index];
}

const char *bt_fill_one(bt_text *text, const bt_cue *cue, const char *at) {
    const bt_value *value = bt_read_placeholder(cue, &at);
    if (value) {
        bt_value_write(text, value);
        return at;
    }
    const char *escaped = cue->statement->kind == BT_IS_COMMAND ? "{}" : "{}[]\\:\"%#/<>";
    if (*at == '\\' && at[1] && strchr(escaped, at[1])) at++;
    bt_text_add_char(text, *at);
    return at + 1;
}

static void add_escaped(bt_text *text, const bt_value *value) {
    bt_text plain = {0};
    bt_value_write(&plain, value);
    if (!plain.count) bt_text_add_char(text, NOTHING);
    BT_EACH (i, plain) {
        if (strchr("\\\"'()[], \t\r\n", plain.at[i])) bt_text_add_char(text, '\\');
        bt_text_add_char(text, plain.at[i]);
    }
    BT_FREE(plain);
}

static void remove_nothing(char *text) {
    char *to = text;
    for (; *text; text++)
        if (*text != NOTHING) *to++ = *text;
    *to = '\0';
}

bt_json *bt_fill_action(const bt_cue *cue, const char **at, bt_error *error) {
    bool command = cue->statement->kind == BT_IS_COMMAND;
    const char *from = *at;
    bt_json *action = command ? bt_action_read_command(from, error) : bt_action_read(at, error);
    if (!action || !cue->statement->value_count) return action;
    cJSON_Delete(action);

    bt_text filled = {0};
    while (command ? *from != '\0' : from < *at) {
        const bt_value *value = bt_read_placeholder(cue, &from);
        size_t length = value ? 0 : *from == '\\' && from[1] ? 2 : 1;
        if (value) add_escaped(&filled, value);
        bt_text_add(&filled, from, length);
        from += length;
    }
    from = filled.at;
    action = command ? bt_action_read_command(from, error) : bt_action_read(&from, error);
    BT_JSON_EACH (word, action) remove_nothing(word->valuestring);
    BT_FREE(filled);
    return action;
}
