/* Parses expressions by precedence climbing. A chain of operators is a loop, however long. */
#include "yarn/compiler/compiler.h"

#include "base/limits.h"
#include "base/numeral.h"

static void parse_operators(bt_compiler *c, int weakest);

static const char *token_text(bt_compiler *c) {
    return bt_scratch(c, "%.*s", (int)(c->token.end - c->token.at), c->token.at);
}

static char *unquote(bt_compiler *c) {
    char *text = bt_keep(c, c->token.at + 1, c->token.end - 1);
    char *to = text;
    for (const char *from = text; *from; from++) {
        if (*from == '\\' && (from[1] == '"' || from[1] == '\\')) from++;
        *to++ = *from;
    }
    *to = '\0';
    return text;
}

bt_value bt_parse_literal(bt_compiler *c) {
    bt_value value = {0};
    bool negative = bt_token_is(&c->token, "-") && bt_lex(c->token.end).kind == BT_TOKEN_NUMBER;
    if (negative) bt_advance(c);
    if (c->token.kind == BT_TOKEN_NUMBER) {
        value.kind = BT_NUMBER;
        if (!bt_read_number(token_text(c), &value.number))
            bt_syntax(c, c->token.at, "this number is too long; shorten it");
        if (negative) value.number = -value.number;
    } else if (c->token.kind == BT_TOKEN_STRING) {
        value = (bt_value){.kind = BT_STRING, .text = unquote(c)};
    }
    if (value.kind) bt_advance(c);
    return value;
}

bt_variable *bt_parse_variable(bt_compiler *c) {
    if (c->token.kind != BT_TOKEN_VARIABLE) {
        bt_unexpected(c, "a variable, such as $gold");
        return NULL;
    }
    bt_variable *variable = bt_variable_named(c, token_text(c));
    bt_advance(c);
    return variable;
}

static void parse_call(bt_compiler *c) {
    bt_origin origin = bt_here(c);
    bt_function *function = bt_table_get(&c->program->functions, token_text(c));
    if (!function)
        bt_report_unknown(c, &origin, "no function", token_text(c), &c->program->functions,
                          "give it to the story in `functions`");
    bt_advance(c);
    bt_expect(c, "(");
    uint32_t count = 0;
    if (!bt_accept(c, ")")) {
        do {
            parse_operators(c, 1);
            count++;
        } while (!c->faulty && bt_accept(c, ","));
        bt_expect(c, ")");
    }
    bt_emit(c, function ? BT_OP_CALL : BT_OP_UNKNOWN, function)->count = count;
}

/* `Enum.Case` or `.Case`. */
static void parse_case(bt_compiler *c) {
    bt_token owner = c->token;
    if (owner.kind == BT_TOKEN_WORD)
        bt_advance(c);
    else
        owner.end = owner.at;
    bt_advance(c);
    if (c->token.kind != BT_TOKEN_WORD) bt_unexpected(c, "the name of a case");
    bt_scratch(c, "%.*s.%.*s", (int)(owner.end - owner.at), owner.at,
               (int)(c->token.end - c->token.at), c->token.at);
    bt_emit(c, BT_OP_CASE, bt_keep_scratch(c));
    bt_advance(c);
}

static void parse_word(bt_compiler *c) {
    bt_token next = bt_lex(c->token.end);
    if (bt_accept(c, "true"))
        bt_emit_constant(c, bt_bool(true));
    else if (bt_accept(c, "false"))
        bt_emit_constant(c, bt_bool(false));
    else if (bt_token_is(&next, "("))
        parse_call(c);
    else if (bt_token_is(&next, "."))
        parse_case(c);
    else
        bt_syntax(c, c->token.at,
                  "'%s' is not a value; put $ before a variable, or quotes around a string",
                  token_text(c));
}

static void parse_operand(bt_compiler *c) {
    bt_origin origin = bt_here(c);
    bt_value literal = bt_parse_literal(c);
    if (c->brackets++ > BT_MAX_NESTING) {
        bt_too_deep(c);
    } else if (literal.kind) {
        bt_emit_constant(c, literal);
    } else if (bt_accept(c, "-") || bt_accept(c, "!") || bt_accept(c, "not")) {
        parse_operand(c);
        bt_emit(c, *origin.at == '-' ? BT_OP_NEGATE : BT_OP_NOT, NULL);
    } else if (bt_accept(c, "(")) {
        parse_operators(c, 1);
        bt_expect(c, ")");
    } else if (c->token.kind == BT_TOKEN_VARIABLE) {
        bt_emit(c, BT_OP_LOAD, bt_parse_variable(c));
    } else if (c->token.kind == BT_TOKEN_WORD) {
        parse_word(c);
    } else if (bt_token_is(&c->token, ".")) {
        parse_case(c);
    } else {
        bt_unexpected(c, "a value");
    }
    c->brackets--;
    if (!c->faulty) BT_LAST(c->program->code).origin = origin;
}

static void parse_operators(bt_compiler *c, int weakest) {
    parse_operand(c);
    while (!c->faulty) {
        bt_op op = BT_OP_UNKNOWN;
        int strength = bt_token_operator(&c->token, &op);
        if (strength < weakest) return;
        bt_origin origin = bt_here(c);
        bt_advance(c);
        parse_operators(c, strength + 1);
        bt_emit(c, op, NULL)->origin = origin;
    }
}

void bt_parse_expression(bt_compiler *c) {
    uint32_t start = c->program->code.count;
    parse_operators(c, 1);
    if (!c->faulty) return;
    c->program->code.count = start;
    bt_emit(c, BT_OP_UNKNOWN, NULL);
}

void bt_parse_condition(bt_compiler *c, bt_statement *statement) {
    bool once = bt_accept(c, "once");
    if (once) {
        bt_give_counter(c, statement);
        bt_emit(c, BT_OP_FRESH, statement);
        statement->complexity++;
        if (!bt_accept(c, "if")) return;
    }
    uint32_t at = c->program->code.count;
    bt_parse_expression(c);
    /* As in Yarn Spinner, a condition counts its terms, and `not` makes no new one. */
    statement->complexity++;
    for (; at < c->program->code.count; at++) {
        bt_op op = c->program->code.at[at].op;
        if (op == BT_OP_AND || op == BT_OP_OR || op == BT_OP_XOR) statement->complexity++;
    }
    if (once) bt_emit(c, BT_OP_AND, NULL);
}
