#include "action/syntax.h"

#include "action/declaration.h"

#include <string.h>

static const char *skip_spaces(const char *at) {
    while (bt_is_space(*at)) at++;
    return at;
}

static bool is_letter(char byte) {
    return bt_lower(byte) >= 'a' && bt_lower(byte) <= 'z';
}

static bool is_quote(char byte) {
    return byte == '"' || byte == '\'';
}

/* Before a letter or a digit a backslash is itself, so that a Windows path survives. */
static bool escapes(const char *at) {
    char next = at[1];
    return *at == '\\' && next && (uint8_t)next < 0x80 && !bt_is_digit(next) && !is_letter(next);
}

/* Appends one byte, or the one that it escapes. Returns what follows. */
static const char *take(const char *at, bt_text *word) {
    if (escapes(at)) at++;
    if (*at != BT_VALUE_MARK) bt_text_add_char(word, *at);
    return at + 1;
}

static const char *read_quoted(const char *at, bt_text *word) {
    char quote = *at++;
    while (*at && *at != quote) at = take(at, word);
    return *at ? at + 1 : NULL;
}

/* A stop between parentheses is part of the word, as in rgb(1, 2, 3). */
static const char *read_bare(const char *at, const char *stops, bt_text *word) {
    uint32_t kept = 0; /* the length without trailing spaces */
    for (int depth = 0; *at && (depth || !strchr(stops, *at));) {
        bool space = bt_is_space(*at);
        if (*at == '(') depth++;
        if (*at == ')' && depth) depth--;
        at = take(at, word);
        if (!space) kept = word->count;
    }
    word->at[kept] = '\0';
    return at;
}

/* Reads the word that ends at one of `stops`. Returns NULL if a quote in it never closes. */
static const char *read_word(const char *at, const char *stops, char **word) {
    bt_text text = {0};
    bt_text_add(&text, "", 0);
    at = is_quote(*at) ? read_quoted(at, &text) : read_bare(at, stops, &text);
    *word = text.at;
    return at ? skip_spaces(at) : NULL;
}

static const char *read_argument(const char *at, const char *stops, bt_action *action) {
    BT_PUSH(action->arguments, (bt_argument){0});
    bt_argument *argument = &BT_LAST(action->arguments);
    size_t length = 0;
    while (is_letter(at[length])) length++;
    if (!length || at[length] != '=') return read_word(at, stops, &argument->text);

    argument->name = bt_copy_span(at, length);
    const char *value = at + length + 1;
    /* Only the action's own parameter opens a quote: `say="a b"` stays two words for any other. */
    if (is_quote(*value) &&
        bt_parameter_named(bt_declaration_named(action->name), argument->name)) {
        at = read_word(value, stops, &argument->value);
        argument->text = bt_format("%s=%c%s%c", argument->name, *value, argument->value, *value);
    } else {
        at = read_word(at, stops, &argument->text);
        argument->value = bt_copy(argument->text + length + 1);
    }
    return at;
}

static void free_arguments(bt_action *action) {
    BT_EACH (i, action->arguments) {
        free(action->arguments.at[i].text);
        free(action->arguments.at[i].name);
        free(action->arguments.at[i].value);
    }
    BT_FREE(action->arguments);
}

/* Reads from a `(`. Returns where its `)` is, or NULL. */
static const char *read_arguments(const char *at, bt_action *action) {
    at = skip_spaces(at + 1);
    while (*at != ')') {
        at = read_argument(at, ",)]", action);
        if (!at || (*at != ',' && *at != ')')) return NULL;
        if (*at == ',') at = skip_spaces(at + 1);
    }
    return at;
}

/* The `)` before the first `]` that is in none of Yarn's strings. NULL if there is none, or if a
 * sign that Yarn lacks shows that these are plain arguments. */
static const char *end_of_yarn(const char *at) {
    const char *last = at;
    for (bool quoted = false; *at && (quoted || !strchr("[]'\\", *at)); at++) {
        if (!bt_is_space(*at)) last = at;
        quoted ^= *at == '"';
        if (*at == '\\' && at[1]) at++;
    }
    return *at == ']' && *last == ')' ? last : NULL;
}

/* An author's own Set gets the arguments that any action would. If Yarn's text does not read as
 * such, that is its one argument. */
static const char *read_assignment(const char *at, bt_action *action) {
    const char *plain_end = read_arguments(at, action);
    const char *end = *skip_spaces(at + 1) == '$' ? end_of_yarn(at) : NULL;
    if (!end) return plain_end;
    action->raw = bt_copy_span(at + 1, (size_t)(end - at - 1));
    if (end == plain_end) return end;
    free_arguments(action);
    BT_PUSH(action->arguments, (bt_argument){.text = bt_copy(action->raw)});
    return end;
}

/* Reads `Name` or `Name(a, b)`. Returns where it ends, or NULL. */
static const char *read_call(const char *at, bt_action *action) {
    *action = (bt_action){0};
    at = read_word(skip_spaces(at), "( \t]", &action->name);
    if (!at || !*action->name) return NULL;
    if (*at != '(') return at;
    bool assigns = bt_equal_folded(action->name, "Set");
    at = assigns ? read_assignment(at, action) : read_arguments(at, action);
    return at ? skip_spaces(at + 1) : NULL;
}

bool bt_action_read(const char **at, bt_action *action, bt_error *error) {
    *action = (bt_action){0};
    const char *end = **at == '[' ? read_call(*at + 1, action) : NULL;
    if (end && *end == ']') {
        *at = end + 1;
        return true;
    }
    bt_action_free(action);
    return bt_fail(error, BT_INVALID,
                   "'%s' is not an action; write it as [Name(argument, argument)]", *at);
}

bool bt_action_read_command(const char *text, bt_action *action, bt_error *error) {
    const char *at = read_call(text, action);
    while (at && *at) {
        at = read_argument(at, ", \t\n\r", action);
        if (at && *at == ',') at = skip_spaces(at + 1);
    }
    if (at) return true;
    bt_action_free(action);
    return bt_fail(error, BT_INVALID, "'<<%s>>' is not a command; close its quotes and brackets",
                   text);
}

bool bt_actions_read(const char *text, bt_actions *actions, bt_error *error) {
    *actions = (bt_actions){0};
    while (*(text = skip_spaces(text))) {
        bt_action action;
        if (!bt_action_read(&text, &action, error)) {
            bt_actions_free(actions);
            return false;
        }
        BT_PUSH(*actions, action);
    }
    return true;
}

bool bt_action_holds(const bt_action *action, char byte) {
    BT_EACH (i, action->arguments)
        if (strchr(action->arguments.at[i].text, byte)) return true;
    return strchr(action->name, byte);
}

bt_json *bt_action_words(const bt_action *action) {
    bt_json *words = cJSON_CreateArray();
    cJSON_AddItemToArray(words, cJSON_CreateString(action->name));
    BT_EACH (i, action->arguments)
        cJSON_AddItemToArray(words, cJSON_CreateString(action->arguments.at[i].text));
    return words;
}

bt_action bt_action_copy(const bt_action *action) {
    bt_action copy = {
        .name = bt_copy(action->name), .raw = bt_copy(action->raw), .of_tags = action->of_tags};
    BT_EACH (i, action->arguments) {
        const bt_argument *from = &action->arguments.at[i];
        BT_PUSH(copy.arguments,
                (bt_argument){bt_copy(from->text), bt_copy(from->name), bt_copy(from->value)});
    }
    return copy;
}

void bt_action_free(bt_action *action) {
    free_arguments(action);
    free(action->raw);
    free(action->name);
    *action = (bt_action){0};
}

void bt_actions_free(bt_actions *actions) {
    BT_EACH (i, *actions) bt_action_free(&actions->at[i]);
    BT_FREE(*actions);
}
