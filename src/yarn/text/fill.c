#include "yarn/text/fill.h"

#include <string.h>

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
    bt_text_add_char(text, BT_VALUE_MARK);
    BT_EACH (i, plain) {
        if (strchr("\\\"'()[], \t\r\n", plain.at[i])) bt_text_add_char(text, '\\');
        bt_text_add_char(text, plain.at[i]);
    }
    BT_FREE(plain);
}

static bool read_action(const bt_cue *cue, const char **at, bt_action *action, bt_error *error) {
    if (cue->statement->kind == BT_IS_COMMAND) return bt_action_read_command(*at, action, error);
    return bt_action_read(at, action, error);
}

/* The source is read first, to find where the action ends whatever its values hold. */
bool bt_fill_action(const bt_cue *cue, const char **at, bt_action *action, bt_error *error) {
    const char *from = *at;
    if (!read_action(cue, at, action, error)) return false;
    if (!cue->statement->value_count) return true;
    bt_action_free(action);

    const char *end = cue->statement->kind == BT_IS_COMMAND ? from + strlen(from) : *at;
    bt_text filled = {0};
    while (from < end) {
        const bt_value *value = bt_read_placeholder(cue, &from);
        if (value) {
            add_escaped(&filled, value);
        } else {
            size_t length = *from == '\\' && from[1] ? 2 : 1;
            bt_text_add(&filled, from, length);
            from += length;
        }
    }
    from = filled.at;
    bool fine = read_action(cue, &from, action, error);
    BT_FREE(filled);
    return fine;
}
