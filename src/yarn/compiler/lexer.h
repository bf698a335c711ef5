/* The tokens of expressions and statements. Dialogue text has none: line.c reads it. */
#pragma once

#include "yarn/program.h"

typedef enum {
    BT_TOKEN_END, /* of the line, or a comment */
    BT_TOKEN_WORD,
    BT_TOKEN_VARIABLE,
    BT_TOKEN_NUMBER,
    BT_TOKEN_STRING,      /* with its quotes */
    BT_TOKEN_OPEN_STRING, /* one that never closes */
    BT_TOKEN_SIGN,
} bt_token_kind;

typedef struct {
    bt_token_kind kind;
    const char *at, *end;
} bt_token;

/* The first token at or after `at`. */
bt_token bt_lex(const char *at);
bool bt_token_is(const bt_token *token, const char *text);
/* Whether it is one of += -= *= /= %=, and its instruction. */
bool bt_token_compound(const bt_token *token, bt_op *op);
/* How tightly a binary operator binds, from 1, and its instruction. 0 for any other token. */
int bt_token_operator(const bt_token *token, bt_op *op);

const char *bt_skip_blanks(const char *at);
/* Where the name at `at` ends. Names may be in any script. */
const char *bt_skip_name(const char *at);
