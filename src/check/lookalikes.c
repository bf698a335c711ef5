#include "check/lookalikes.h"

#include "action/declaration.h"
#include "check/code.h"
#include "check/story_notes.h"
#include "check/wings.h"
#include "yarn/compiler/lexer.h"

#include <string.h>

#define AS_A_LINE "so this is shown as a line; "

typedef struct {
    bt_survey *survey;
    const bt_statement *statement;
} reading;

static bool warn(const reading *r, const char *at, const char *format, ...) BT_PRINTF(3, 4);

static bool warn(const reading *r, const char *at, const char *format, ...) {
    bt_text message = {0};
    va_list values;
    va_start(values, format);
    bt_text_format_list(&message, format, values);
    va_end(values);
    bt_origin origin = r->statement->origin;
    origin.at = at;
    bt_spot spot = bt_origin_spot(&origin);
    bt_note(r->survey, BT_WARNING, &spot, "%s", message.at);
    BT_FREE(message);
    return true;
}

static int length_of(bt_token word) {
    return (int)(word.end - word.at);
}

static bool is_in(const bt_table *table, const char *before, bt_token word) {
    char *name = bt_format("%s%.*s", before, length_of(word), word.at);
    bool found = word.kind == BT_TOKEN_WORD && bt_table_get(table, name);
    free(name);
    return found;
}

static bool is_action(const reading *r, bt_token word) {
    char *name = bt_copy_span(word.at, (size_t)length_of(word));
    const bt_declaration *declaration = bt_declaration_named(name);
    bool found = (declaration && bt_equal(declaration->name, name)) ||
                 bt_code_defines_action(r->survey, name) == BT_DEFINED;
    free(name);
    return found;
}

/* A word processor makes a dash of the first half of an arrow. */
static bool check_opening(const reading *r) {
    static const char *const arrows[] = {"- >", "-->", "\u2013>", "\u2014>", "\u2212>", "\u2192"};
    static const char *const comments[] = {"/*", "<!--", "TODO:", "FIXME:"};
    const char *at = r->statement->origin.at;
    for (size_t i = 0; i < BT_COUNT(arrows); i++)
        if (bt_starts_with(at, arrows[i]))
            return warn(r, at, "'%s' begins no option, " AS_A_LINE "write ->", arrows[i]);
    for (size_t i = 0; i < BT_COUNT(comments); i++)
        if (bt_starts_with(at, comments[i]))
            return warn(r, at, "'%s' begins no comment, " AS_A_LINE "write //", comments[i]);
    if (*at != '<' || !bt_ends_with(r->statement->text, ">")) return false;
    bt_token word = bt_lex(at + 1);
    if (!is_action(r, word) &&
        !bt_token_is_among(word, "set declare jump detour if else elseif endif"))
        return false;
    return warn(r, at, "one < begins no command, " AS_A_LINE "write << and >>, or \\< to show it");
}

/* Such as "jump Lake", "$ oil += 1", "if $oil > 2:" and "Show(mira)". */
static bool is_bare_command(const reading *r) {
    const bt_program *program = r->survey->story->program;
    const char *at = r->statement->origin.at;
    bool is_spaced = bt_starts_with(at, "$ ");
    bt_token first = bt_lex(at + is_spaced), second = bt_lex(first.end), third = bt_lex(second.end);
    bt_op op;
    if (is_spaced || first.kind == BT_TOKEN_VARIABLE)
        return bt_token_is(&second, "=") || bt_token_compound(&second, &op);
    if (bt_token_is_among(first, "jump detour goto call"))
        return is_in(&program->titles_by_name, "", second) && third.at >= r->statement->end;
    if (bt_token_is_among(first, "set declare if elseif elif"))
        return second.kind == BT_TOKEN_VARIABLE;
    return *first.end == '(' && is_action(r, first) && bt_ends_with(r->statement->text, ")");
}

/* Ren'Py's way to say a line, which has no colon. */
static bool check_quoted(const reading *r, const bt_line *line) {
    const char *at = r->statement->origin.at;
    bt_token name = bt_lex(at), words = bt_lex(name.end);
    if (line->speaker || words.kind != BT_TOKEN_STRING || words.end < r->statement->end ||
        name.kind != BT_TOKEN_WORD)
        return false;
    char *id = bt_copy_span(name.at, (size_t)length_of(name));
    bool found = bt_survey_speaker(r->survey, id);
    if (found)
        warn(r, name.end, "a speaker's name ends in a colon; write '%s: ', and no quotes", id);
    free(id);
    return found;
}

static bool check_bracket(const reading *r, const char *at) {
    const bt_table *variables = &r->survey->story->program->variables_by_name;
    const char *inside = at + 1 + (at[1] == '$');
    bt_token word = bt_lex(inside), next = bt_lex(word.end);
    if (at[1] == '[' && strstr(at, "]]"))
        return warn(r, at, "[[ makes no link; write an option, with <<jump>> indented under it");
    if (inside != at + 1 && *next.at == ']' && is_in(variables, "$", word))
        return warn(r, at, "a value goes in braces; write {$%.*s}", length_of(word), word.at);
    if (*word.end != ' ' || next.kind == BT_TOKEN_SIGN) return false;
    if (bt_token_is(&word, "if") && next.kind == BT_TOKEN_VARIABLE)
        return warn(r, at, "this is shown as it is typed; write the condition as <<if \u2026>>");
    if (!is_action(r, word) || at[strcspn(at, "=]")] != ']') return false;
    return warn(r, at, "in a line, an action's arguments are in parentheses; write [%.*s(\u2026)]",
                length_of(word), word.at);
}

static const struct {
    const char *typed, *mend;
} foreign[] = {
    {"</b>", "write [b] and [/b]"}, {"</i>", "write [i] and [/i]"}, {"</u>", "write [u] and [/u]"},
    {"<br", "write [br/]"},         {"&amp;", "write &"},           {"&nbsp;", "type a space"},
};

static bool check_words(const reading *r) {
    if (strstr(r->statement->text, "[nomarkup")) return false;
    for (const char *at = r->statement->origin.at; at < r->statement->end; at++) {
        if (bt_starts_with(at, "<<")) break;
        if (bt_starts_with(at, "\\n")) return warn(r, at, "\\n begins no new row; write [br/]");
        if (*at == '[' && check_bracket(r, at)) return true;
        for (size_t i = 0; i < BT_COUNT(foreign); i++)
            if (*at == *foreign[i].typed && bt_starts_with(at, foreign[i].typed))
                return warn(r, at, "HTML is shown as typed; %s", foreign[i].mend);
        if (*at == '\\' && at[1]) at++;
        if (*at == '{') at += strcspn(at, "}") - 1;
    }
    return false;
}

bool bt_lookalikes_check(bt_survey *survey, const bt_statement *statement, const bt_line *line) {
    const reading *r = &(reading){survey, statement};
    if (statement->kind == BT_IS_LINE && is_bare_command(r))
        return warn(r, statement->origin.at,
                    "a command is between << and >>, " AS_A_LINE "add them");
    return check_opening(r) || check_quoted(r, line) || check_words(r);
}
