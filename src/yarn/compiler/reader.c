/* The parser's place in a file: the present line, and the present token in it. */
#include "yarn/compiler/compiler.h"

#include <limits.h>
#include <string.h>

enum { TAB = 4, LONGEST_QUOTED = 60 };

/* Ends the next line with a zero, and moves to its first character. */
static void cut_line(bt_compiler *c) {
    char *start = c->rest, *end = strchr(start, '\n');
    if (end) *end = '\0';
    c->rest = end ? end + 1 : NULL;
    c->line.line++;
    c->line.at = bt_skip_blanks(start);
    c->indent = 0;
    for (; start < c->line.at; start++) {
        if (*start == '\t')
            c->indent += TAB - c->indent % TAB;
        else if (bt_begins_character(*start))
            c->indent++;
    }
}

void bt_next_line(bt_compiler *c) {
    c->gap = INT_MAX;
    c->padding.at = NULL;
    c->faulty = false;
    uint32_t next = c->line.line + 1;
    while (c->rest) {
        cut_line(c);
        bt_seek(c, c->line.at);
        if (c->token.kind != BT_TOKEN_END) return;
        if (*c->line.at) continue; /* a comment is not a blank line */
        if (c->indent < c->gap) c->gap = c->indent;
        if (c->indent && c->line.line == next) c->padding = c->line;
    }
    c->line.at = NULL;
}

void bt_seek(bt_compiler *c, const char *at) {
    c->token = bt_lex(at);
}

void bt_advance(bt_compiler *c) {
    bt_seek(c, c->token.end);
}

bt_origin bt_here(const bt_compiler *c) {
    return (bt_origin){c->line.file, c->token.at, c->line.line};
}

bool bt_accept(bt_compiler *c, const char *text) {
    if (!bt_token_is(&c->token, text)) return false;
    bt_advance(c);
    return true;
}

bool bt_unexpected(bt_compiler *c, const char *wanted) {
    const char *at = c->token.at;
    int length = (int)(c->token.end - at);
    if (c->token.kind == BT_TOKEN_END)
        return bt_syntax(c, at, "the line ends early; add %s", wanted);
    if (c->token.kind == BT_TOKEN_OPEN_STRING)
        return bt_syntax(c, at, "this string never closes; add a \"");
    bool curly_quote = c->token.kind == BT_TOKEN_SIGN && (uint8_t)*at >= 0x80;
    if (curly_quote || *at == '\'')
        return bt_syntax(c, at, "use straight double quotes (\") around a string");
    if (bt_token_is(&c->token, "=")) wanted = "== to compare";
    return bt_syntax(c, at, "'%.*s' cannot stand here; write %s",
                     length < LONGEST_QUOTED ? length : LONGEST_QUOTED, at, wanted);
}

bool bt_expect(bt_compiler *c, const char *text) {
    return bt_accept(c, text) || bt_unexpected(c, text);
}

bool bt_at_keyword(bt_compiler *c, const char *keyword) {
    if (!c->line.at) return false;
    bt_seek(c, c->line.at);
    if (!bt_accept(c, "<<")) return false;
    /* `<<set-up>>` and `<<stop:music>>` are commands. */
    return !(*c->token.end && strchr("-:.", *c->token.end)) && bt_accept(c, keyword);
}

void bt_next_statement(bt_compiler *c) {
    const char *at = c->token.at;
    if (*at == '>') bt_syntax(c, at, "one > too many; remove it, or write \\> to show it");
    if (c->faulty || c->token.kind == BT_TOKEN_END || *at == '#') {
        bt_next_line(c);
        return;
    }
    c->line.at = at;
    c->gap = INT_MAX;
    c->padding.at = NULL;
}

void bt_end_statement(bt_compiler *c) {
    bt_expect(c, ">>");
    bt_next_statement(c);
}
