#include "base/action.h"

#include <string.h>

static const char *skip_spaces(const char *at) {
    while (bt_is_space(*at)) at++;
    return at;
}

/* Before a letter or a digit a backslash is itself, so that a Windows path survives. */
static bool escapes(const char *at) {
    char next = bt_lower(at[1]);
    return *at == '\\' && next && (uint8_t)next < 0x80 && !bt_is_digit(next) &&
           (next < 'a' || next > 'z');
}

/* Appends the word that ends at one of `stops`. Returns NULL if a quote in it never closes. */
static const char *read_word(const char *at, const char *stops, bt_json *action) {
    bt_text word = {0};
    bt_text_add(&word, "", 0);
    char quote = (char)(*at == '"' || *at == '\'' ? *at++ : 0);
    uint32_t kept = 0; /* the length without trailing spaces */
    for (int depth = 0; *at && (quote ? *at != quote : depth || !strchr(stops, *at)); at++) {
        bool plain = escapes(at);
        at += plain;
        if (!plain && !quote) depth += (*at == '(') - (depth && *at == ')');
        bt_text_add_char(&word, *at);
        if (plain || quote || !bt_is_space(*at)) kept = word.count;
    }
    word.at[kept] = '\0';
    cJSON_AddItemToArray(action, cJSON_CreateString(word.at));
    BT_FREE(word);
    if (quote && !*at++) return NULL;
    return skip_spaces(at);
}

/* Reads `Name` or `Name(a, b)`. Returns where it ends, or NULL. */
static const char *read_call(const char *at, bt_json *action) {
    at = read_word(skip_spaces(at), "( \t]", action);
    if (!at || !*action->child->valuestring) return NULL;
    if (*at != '(') return at;
    at = skip_spaces(at + 1);
    while (*at != ')') {
        at = read_word(at, ",)]", action);
        if (!at || (*at != ',' && *at != ')')) return NULL;
        if (*at == ',') at = skip_spaces(at + 1);
    }
    return skip_spaces(at + 1);
}

bt_json *bt_action_read(const char **at, bt_error *error) {
    bt_json *action = cJSON_CreateArray();
    const char *end = **at == '[' ? read_call(*at + 1, action) : NULL;
    if (end && *end == ']') {
        *at = end + 1;
        return action;
    }
    cJSON_Delete(action);
    bt_fail(error, BT_INVALID, "'%s' is not an action; write it as [Name(argument, argument)]",
            *at);
    return NULL;
}

bt_json *bt_action_read_all(const char *text, bt_error *error) {
    bt_json *actions = cJSON_CreateArray();
    while (*(text = skip_spaces(text))) {
        if (cJSON_AddItemToArray(actions, bt_action_read(&text, error))) continue;
        cJSON_Delete(actions);
        return NULL;
    }
    return actions;
}

bt_json *bt_action_read_command(const char *text, bt_error *error) {
    bt_json *action = cJSON_CreateArray();
    const char *at = read_call(text, action);
    while (at && *at) {
        at = read_word(at, ", \t\n\r", action);
        if (at && *at == ',') at = skip_spaces(at + 1);
    }
    if (at) return action;
    cJSON_Delete(action);
    bt_fail(error, BT_INVALID, "'<<%s>>' is not a command; close its quotes and brackets", text);
    return NULL;
}

/* Reads a decimal number with no exponent. Returns where it ends, or NULL if there is none. */
static const char *read_decimal(const char *text, double *number) {
    const char *at = text + (*text == '-' || *text == '+');
    double digits = 0, scale = 0;
    int count = 0;
    for (; bt_is_digit(*at) || (*at == '.' && scale == 0); at++) {
        scale = *at == '.' ? 1 : scale * 10;
        if (*at != '.') digits = digits * 10 + (*at - '0'), count++;
    }
    *number = (*text == '-' ? -digits : digits) / (scale == 0 ? 1 : scale);
    return count > 0 && count < 100 ? at : NULL;
}

bool bt_read_number(const char *text, double *number) {
    const char *end = read_decimal(text, number);
    return end && !*end;
}

bool bt_read_duration(const char *text, double *milliseconds, bt_error *error) {
    const char *unit = read_decimal(text, milliseconds);
    if (!unit || *milliseconds < 0) unit = "?";
    unit = skip_spaces(unit);
    if (bt_equal_folded(unit, "s")) return *milliseconds *= 1000, true;
    if (bt_equal_folded(unit, "ms") || (!*unit && *milliseconds == 0)) return true;
    if (*unit)
        return bt_fail(error, BT_INVALID, "'%s' is not a duration; write one like 400ms or 0.5s",
                       text);
    return bt_fail(error, BT_INVALID, "the duration '%s' has no unit; write %sms or %ss", text,
                   text, text);
}
