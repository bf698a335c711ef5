/* Parses the text of lines, options and commands. The text comes first in the source but its
 * condition runs first, so the expressions are only noted here, and parsed when they are emitted.
 */
#include "yarn/compiler/compiler.h"

#include <string.h>

/* Passes over tokens up to and including `closer`. */
static const char *skip_code(bt_compiler *c, bt_statement *statement, const char *at,
                             const char *closer) {
    for (bt_seek(c, at); !bt_token_is(&c->token, closer); bt_advance(c))
        if (c->token.kind == BT_TOKEN_END || c->token.kind == BT_TOKEN_OPEN_STRING) {
            bt_unexpected(c, closer);
            return at + strlen(at);
        }
    statement->inputs = statement->inputs * 31 + bt_hash(at, (size_t)(c->token.at - at));
    return c->token.end;
}

static bool is_pair(const char *at, char sign) {
    return at[0] == sign && at[1] == sign;
}

static bool ends_text(const char *at, bool command, bool bracketed) {
    if (command) return is_pair(at, '>');
    /* Between square brackets # and // are text, for the sake of colours and addresses. */
    return is_pair(at, '<') || (!bracketed && (*at == '#' || is_pair(at, '/')));
}

/* Copies an escape to `scratch`, without its backslash if only the compiler needed that. */
static const char *read_escape(bt_compiler *c, const char *at, bool command) {
    if (!strchr(command ? "<>" : "<>#/", at[1])) bt_text_add_char(&c->scratch, '\\');
    bt_text_add_char(&c->scratch, at[1]);
    return at + 2;
}

/* Copies the text to `scratch`, and returns where it ends. */
static const char *read_text(bt_compiler *c, bt_parsed_line *line, const char *at) {
    bool command = line->statement->kind == BT_IS_COMMAND;
    const char *bracket = at; /* the ] that is awaited, once it is ahead */
    bt_clear_scratch(c);
    while (*at && !ends_text(at, command, at < bracket)) {
        if (*at == '\\' && at[1]) {
            at = read_escape(c, at, command);
            continue;
        }
        if (*at == '{') {
            bt_text_format(&c->scratch, "{%u}", line->values.count);
            BT_PUSH(line->values, at + 1);
            at = skip_code(c, line->statement, at + 1, "}");
            continue;
        }
        if (*at == '[' && bracket <= at) {
            const char *end = at + 1 + strcspn(at + 1, "[]");
            if (*end == ']') bracket = end;
        }
        size_t length = 1 + strcspn(at + 1, "<>#/{[\\");
        bt_text_add(&c->scratch, at, length);
        at += length;
    }
    while (c->scratch.count && bt_is_space(BT_LAST(c->scratch))) c->scratch.count--;
    return at;
}

/* Adds the tag at `at` to `scratch`, unless it is the line's id. Returns where it ends. */
static const char *read_tag(bt_compiler *c, bt_statement *statement, const char *at) {
    const char *name = bt_skip_blanks(at + 1), *end = name + strcspn(name, " \t#<");
    bool id = bt_starts_with(name, "line:"), shadow = bt_starts_with(name, "shadow:");
    if (end == name) bt_syntax(c, at, "a tag needs a name; write \\# to show a #");
    if ((id || shadow) && (statement->id || statement->shadowed))
        bt_syntax(c, at, "a line takes one #line: or #shadow: tag; remove this one");
    if (id) {
        statement->id = bt_keep(c, name, end);
        statement->tagged = true;
        return end;
    }
    if (shadow) {
        const char *colon = strchr(name, ':');
        char *source = bt_format("line%.*s", (int)(end - colon), colon);
        statement->shadowed = bt_keep(c, source, source + strlen(source));
        free(source);
    }
    bt_text_format(&c->scratch, "%.*s ", (int)(end - name), name);
    return end;
}

/* Reads the condition and the tags that follow the text. What else follows a command is the next
 * statement. */
static void read_trailer(bt_compiler *c, bt_parsed_line *line, const char *at) {
    bt_statement *statement = line->statement;
    statement->end = at;
    if (statement->kind == BT_IS_COMMAND && *bt_skip_blanks(at) != '#') return;
    bt_clear_scratch(c);
    for (bt_seek(c, at); c->token.kind != BT_TOKEN_END && !c->faulty; bt_seek(c, at)) {
        at = c->token.at;
        bool may_have_condition = statement->kind != BT_IS_COMMAND && !line->condition;
        if (*at == '#') {
            at = read_tag(c, statement, at);
        } else if (may_have_condition && bt_accept(c, "<<") &&
                   (bt_token_is(&c->token, "once") || bt_accept(c, "if"))) {
            line->condition = c->token.at;
            at = skip_code(c, statement, c->token.at, ">>");
        } else if (c->scratch.count && *at != '<') {
            bt_syntax(c, at, "text cannot follow a tag; write \\# to show a #");
        } else {
            bt_syntax(c, at, "this cannot share the line; move it to a line of its own");
        }
    }
    statement->end = at;
    if (c->scratch.count) statement->tags = bt_keep_scratch(c);
}

bt_parsed_line bt_parse_line(bt_compiler *c, bt_statement_kind kind, const char *at) {
    bt_parsed_line line = {.statement = bt_add_statement(c, kind, NULL)};
    const char *end = read_text(c, &line, bt_skip_blanks(at));
    line.statement->text = bt_keep_scratch(c);
    line.statement->value_count = line.values.count;
    if (kind == BT_IS_COMMAND && !*end)
        bt_syntax(c, c->line.at, "this command never closes; add >> on the same line");
    if (!c->scratch.count)
        bt_syntax(c, at, "there is no text here; write some, or remove the line");
    read_trailer(c, &line, kind == BT_IS_COMMAND && *end ? end + 2 : end);
    return line;
}

void bt_emit_condition(bt_compiler *c, const bt_parsed_line *line) {
    if (!line->condition) {
        bt_emit_constant(c, bt_bool(true));
        return;
    }
    bt_seek(c, line->condition);
    bt_parse_condition(c, line->statement);
    bt_expect(c, ">>");
}

void bt_emit_line(bt_compiler *c, bt_parsed_line *line, bt_op op) {
    line->statement->before = c->program->code.count;
    BT_EACH (i, line->values) {
        bt_seek(c, line->values.at[i]);
        bt_parse_expression(c);
        bt_expect(c, "}");
    }
    BT_FREE(line->values);
    bt_instruction *instruction = bt_emit(c, op, line->statement);
    instruction->count = line->statement->value_count;
    instruction->origin = c->line;
    line->statement->after = c->program->code.count;
    bt_seek(c, line->statement->end);
    bt_next_statement(c);
}
