#include "yarn/compiler/lexer.h"

#include <string.h>

/* The bytes of a blank. Keyboards and word processors slip in no-break and ideographic spaces. */
static int blank(const char *at) {
    if (*at == ' ' || *at == '\t') return 1;
    if (at[0] == '\xC2' && at[1] == '\xA0') return 2;
    if (at[0] == '\xE3' && at[1] == '\x80' && at[2] == '\x80') return 3;
    return 0;
}

const char *bt_skip_blanks(const char *at) {
    while (blank(at)) at += blank(at);
    return at;
}

/* U+2018 to U+201F, each of three bytes. */
static bool is_curly_quote(const char *at) {
    return *at == '\xE2' && at[1] == '\x80' && (at[2] & 0xF8) == 0x98;
}

static bool is_in_name(const char *at) {
    if ((uint8_t)*at >= 0x80) return !blank(at) && !is_curly_quote(at);
    char letter = bt_lower(*at);
    return (letter >= 'a' && letter <= 'z') || bt_is_digit(*at) || *at == '_';
}

const char *bt_skip_name(const char *at) {
    while (is_in_name(at)) at++;
    return at;
}

static const char *skip_digits(const char *at) {
    while (bt_is_digit(*at)) at++;
    return at;
}

static bt_token lex_number(const char *at) {
    const char *end = skip_digits(at);
    if (*end == '.' && bt_is_digit(end[1])) end = skip_digits(end + 1);
    return (bt_token){BT_TOKEN_NUMBER, at, end};
}

static bt_token lex_string(const char *at) {
    const char *end = at + 1;
    for (; *end; end++) {
        if (*end == '"') return (bt_token){BT_TOKEN_STRING, at, end + 1};
        if (*end == '\\' && end[1]) end++;
    }
    return (bt_token){BT_TOKEN_OPEN_STRING, at, end};
}

static int sign_length(const char *at) {
    if (is_curly_quote(at)) return 3;
    bool with_equals = at[1] == '=' && strchr("=!<>+-*/%", *at);
    bool doubled = at[1] == *at && strchr("&|<>", *at);
    return with_equals || doubled ? 2 : 1;
}

bt_token bt_lex(const char *at) {
    at = bt_skip_blanks(at);
    if (!*at || (at[0] == '/' && at[1] == '/')) return (bt_token){BT_TOKEN_END, at, at};
    if (bt_is_digit(*at)) return lex_number(at);
    if (*at == '"') return lex_string(at);
    if (is_in_name(at)) return (bt_token){BT_TOKEN_WORD, at, bt_skip_name(at)};
    if (*at == '$' && is_in_name(at + 1))
        return (bt_token){BT_TOKEN_VARIABLE, at, bt_skip_name(at + 1)};
    return (bt_token){BT_TOKEN_SIGN, at, at + sign_length(at)};
}

bool bt_token_is(const bt_token *token, const char *text) {
    for (const char *at = token->at; at < token->end; at++)
        if (*at != *text++) return false;
    return !*text;
}

int bt_token_operator(const bt_token *token, bt_op *op) {
    /* As in Yarn Spinner, `and`, `or` and `xor` bind alike. */
    static const struct {
        const char *text;
        bt_op op;
        int strength;
    } operators[] = {
        {"&&", BT_OP_AND, 1},       {"and", BT_OP_AND, 1},     {"||", BT_OP_OR, 1},
        {"or", BT_OP_OR, 1},        {"^", BT_OP_XOR, 1},       {"xor", BT_OP_XOR, 1},
        {"==", BT_OP_EQUAL, 2},     {"is", BT_OP_EQUAL, 2},    {"eq", BT_OP_EQUAL, 2},
        {"!=", BT_OP_UNEQUAL, 2},   {"neq", BT_OP_UNEQUAL, 2}, {"<", BT_OP_LESS, 3},
        {"lt", BT_OP_LESS, 3},      {"<=", BT_OP_AT_MOST, 3},  {"lte", BT_OP_AT_MOST, 3},
        {">", BT_OP_GREATER, 3},    {"gt", BT_OP_GREATER, 3},  {">=", BT_OP_AT_LEAST, 3},
        {"gte", BT_OP_AT_LEAST, 3}, {"+", BT_OP_ADD, 4},       {"-", BT_OP_SUBTRACT, 4},
        {"*", BT_OP_MULTIPLY, 5},   {"/", BT_OP_DIVIDE, 5},    {"%", BT_OP_REMAINDER, 5},
    };
    for (size_t i = 0; i < BT_COUNT(operators); i++) {
        if (!bt_token_is(token, operators[i].text)) continue;
        *op = operators[i].op;
        return operators[i].strength;
    }
    return 0;
}

bool bt_token_compound(const bt_token *token, bt_op *op) {
    if (token->end - token->at != 2 || token->at[1] != '=' || !strchr("+-*/%", *token->at))
        return false;
    bt_token sign = {BT_TOKEN_SIGN, token->at, token->at + 1};
    return bt_token_operator(&sign, op) > 0;
}
