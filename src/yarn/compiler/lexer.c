#include "yarn/compiler/lexer.h"

#include <string.h>

/* The bytes of a blank. Keyboards and word processors slip in no-break and ideographic spaces. */
static int blank(const char *at) {
    if (*at == ' ' || *at == '\t') return 1;
    if (*at == '\xC2' && at[1] == '\xA0') return 2;
    return *at == '\xE3' && at[1] == '\x80' && at[2] == '\x80' ? 3 : 0;
}

const char *bt_skip_blanks(const char *at) {
    while (blank(at)) at += blank(at);
    return at;
}

static bool is_curly_quote(const char *at) {
    return *at == '\xE2' && at[1] == '\x80' && (at[2] & 0xF8) == 0x98;
}

const char *bt_skip_name(const char *at) {
    for (;; at++) {
        char letter = bt_lower(*at);
        bool wide = (*at & 0x80) && !blank(at) && !is_curly_quote(at);
        if (!wide && !bt_is_digit(*at) && *at != '_' && (letter < 'a' || letter > 'z')) return at;
    }
}

static const char *skip_digits(const char *at) {
    while (bt_is_digit(*at)) at++;
    return at;
}

bt_token bt_lex(const char *at) {
    at = bt_skip_blanks(at);
    if (!*at || (*at == '/' && at[1] == '/')) return (bt_token){BT_TOKEN_END, at, at};
    const char *end = skip_digits(at);
    if (end > at) {
        if (*end == '.' && bt_is_digit(end[1])) end = skip_digits(end + 1);
        return (bt_token){BT_TOKEN_NUMBER, at, end};
    }
    if (*at == '"') {
        for (end = at + 1; *end && *end != '"'; end++) end += *end == '\\' && end[1];
        return (bt_token){*end ? BT_TOKEN_STRING : BT_TOKEN_OPEN_STRING, at, end + !!*end};
    }
    bool variable = *at == '$';
    end = bt_skip_name(at + variable);
    if (end > at + variable)
        return (bt_token){variable ? BT_TOKEN_VARIABLE : BT_TOKEN_WORD, at, end};
    bool pair = (at[1] == '=' && strchr("=!<>+-*/%", *at)) || (at[1] == *at && strchr("&|<>", *at));
    return (bt_token){BT_TOKEN_SIGN, at, at + (is_curly_quote(at) ? 3 : 1 + pair)};
}

bool bt_token_is(const bt_token *token, const char *text) {
    const char *at = token->at;
    while (at < token->end && *at == *text) at++, text++;
    return at == token->end && !*text;
}

int bt_token_operator(const bt_token *token, bt_op *op) {
    /* As in Yarn Spinner, `and`, `or` and `xor` bind alike. */
    static const struct {
        char text[4];
        uint8_t op, strength;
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
