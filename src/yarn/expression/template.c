#include "yarn/expression/template.h"

#include "yarn/compiler/lexer.h"

#include <string.h>

/* Each brace is searched to its end, so their number is bounded. */
enum { MOST_BRACES = 1000 };

/* Whether there is a variable or a call between the two. */
static bool names_something(const char *at, const char *end) {
    for (bt_token token = bt_lex(at); token.at < end; token = bt_lex(token.end))
        if (token.kind == BT_TOKEN_VARIABLE || (token.kind == BT_TOKEN_WORD && *token.end == '('))
            return true;
    return false;
}

static bt_piece read_braces(const bt_program *program, const char *text, const char *open) {
    const char *inside = open + 1, *close = bt_expression_end(inside, '}');
    bt_piece piece = {0};
    if (!close) return piece;
    piece.start = (uint32_t)(open - text);
    piece.end = (uint32_t)(close + 1 - text);
    piece.expression = bt_expression_compile(program, inside, (size_t)(close - inside),
                                             (bt_wanted){0}, &piece.fault, &piece.doubt);
    piece.fault += piece.start + 1;
    if (piece.expression && piece.expression->is_constant) {
        bt_expression_free(piece.expression);
        piece.expression = NULL;
    }
    /* In "{{$gold}}" it is the inner pair that is meant. */
    bool nests = memchr(inside, '{', (size_t)(close - inside)) != NULL;
    if (nests || !names_something(inside, close)) bt_error_clear(&piece.doubt);
    return piece;
}

static void add_text_up_to(bt_template *template, uint32_t end) {
    uint32_t start = template->pieces.count ? BT_LAST(template->pieces).end : 0;
    if (start < end) BT_PUSH(template->pieces, (bt_piece){.start = start, .end = end});
}

bt_template bt_template_read(const bt_program *program, const char *text) {
    bt_template template = {0};
    const char *at = strchr(text, '{');
    for (int braces = 0; at && braces < MOST_BRACES; braces++) {
        bt_piece piece = read_braces(program, text, at++);
        if (piece.expression || piece.doubt.code) {
            add_text_up_to(&template, piece.start);
            BT_PUSH(template.pieces, piece);
            template.value_count += piece.expression != NULL;
            at = text + piece.end;
        }
        at = strchr(at, '{');
    }
    add_text_up_to(&template, (uint32_t)strlen(text));
    return template;
}

void bt_template_free(bt_template *template) {
    BT_EACH (i, template->pieces) {
        bt_expression_free(template->pieces.at[i].expression);
        bt_error_clear(&template->pieces.at[i].doubt);
    }
    BT_FREE(template->pieces);
    template->value_count = 0;
}

char *bt_template_numbered(const bt_template *template, const char *text) {
    bt_text numbered = {0};
    uint32_t values = 0;
    bt_text_add(&numbered, "", 0);
    BT_EACH (i, template->pieces) {
        const bt_piece *piece = &template->pieces.at[i];
        if (piece->expression)
            bt_text_format(&numbered, "{%u}", values++);
        else
            bt_text_add(&numbered, text + piece->start, piece->end - piece->start);
    }
    return numbered.at;
}
