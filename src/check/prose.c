#include "check/prose.h"

#include "action/declaration.h"
#include "check/code.h"
#include "check/story_notes.h"
#include "player/direction/cast.h"
#include "yarn/compiler/lexer.h"

#include <ctype.h>
#include <string.h>

static bt_spot spot_at(const bt_statement *statement, const char *at) {
    bt_origin origin = statement->origin;
    origin.at = at;
    return bt_origin_spot(&origin);
}

/* A comment that is meant stands apart from the words, or follows the end of a sentence. */
static void check_comment(bt_survey *survey, const bt_statement *statement) {
    const char *at = statement->end;
    if (!bt_starts_with(at, "//") || !at[2] || bt_is_space(at[2])) return;
    if (*statement->tags || statement->tagged || (at[-1] != ':' && !isalnum((uint8_t)at[-1])))
        return;
    bt_spot spot = spot_at(statement, at);
    bt_note(survey, BT_WARNING, &spot,
            "'%s' is taken for a comment, and will not be shown; write \\/\\/ to show it", at);
}

/* The # that the line's first tag follows. */
static const char *sign_of(const bt_statement *statement, const char *tag) {
    const char *found = NULL;
    for (const char *at = statement->origin.at; at < statement->end; at++) {
        if (*at == '\\' && at[1])
            at++;
        else if (*at == ']' || *at == '}')
            found = NULL;
        else if (*at == '#' && !found && bt_starts_with(bt_skip_blanks(at + 1), tag))
            found = at;
    }
    return found;
}

static bool is_color(const char *tag) {
    return strlen(tag) == 6 && strspn(tag, "0123456789abcdefABCDEF") == 6 &&
           strpbrk(tag, "0123456789");
}

/* As in "gate #4", "F#minor", "press # twice", "it is #ff0000" and "so #blessed!". */
static bool reads_as_words(const char *sign, const char *tag) {
    bool has_value = strpbrk(tag, ":=");
    return bt_is_digit(*tag) || strchr(".,!?\"", tag[strlen(tag) - 1]) || is_color(tag) ||
           (!has_value && (isalnum((uint8_t)sign[-1]) || bt_is_space(sign[1])));
}

static void check_tag(bt_survey *survey, const bt_statement *statement, const bt_line *line) {
    if (!*statement->tags) return;
    char *tag = bt_copy_span(statement->tags, strcspn(statement->tags, " "));
    const char *sign = *tag ? sign_of(statement, tag) : NULL;
    if (sign && reads_as_words(sign, tag) && !bt_code_quotes(survey, tag) &&
        !bt_look_group(bt_character_speaking(survey->core, line->speaker), tag)) {
        bt_spot spot = spot_at(statement, sign);
        bt_note(survey, BT_WARNING, &spot,
                "'%.*s%s' is taken for a tag, and will not be shown; write \\# to show it",
                (int)(bt_skip_blanks(sign + 1) - sign), sign, tag);
    }
    free(tag);
}

/* The first $name of a variable that is outside braces and brackets. */
static void check_bare_variable(bt_survey *survey, const bt_statement *statement,
                                const bt_line *line) {
    const bt_table *variables = &survey->story->program->variables_by_name;
    for (const char *at = line->text.at; (at = strchr(at, '$')); at++) {
        const char *end = at + 1;
        while (isalnum((uint8_t)*end) || *end == '_') end++;
        char *name = bt_copy_span(at, (size_t)(bt_skip_name(end) - at));
        /* Where words have no spaces, they run on from the name. */
        if (!bt_table_get(variables, name)) name[end - at] = '\0';
        bool is_escaped = at > line->text.at && at[-1] == '{';
        const char *typed = is_escaped || !bt_table_get(variables, name)
                                ? NULL
                                : strstr(statement->origin.at, name);
        if (typed) {
            bt_spot spot = spot_at(statement, typed);
            bt_note(survey, BT_WARNING, &spot,
                    "the player will see '%s'; for the variable's value, write {%s}", name, name);
        }
        free(name);
        if (typed) return;
    }
}

static bool names_command(const bt_survey *survey, bt_token word) {
    static const char *const keywords[] = {"set",  "declare", "jump",  "detour", "if",
                                           "else", "elseif",  "endif", NULL};
    char *name = bt_copy_span(word.at, (size_t)(word.end - word.at));
    const bt_declaration *declaration = bt_declaration_named(name);
    bool found = bt_index_of(keywords, name) >= 0 ||
                 (declaration && bt_equal(declaration->name, name)) ||
                 bt_code_defines_action(survey, name) == BT_DEFINED;
    free(name);
    return found;
}

/* A word processor makes a dash of the first half of an arrow. */
static void check_opening(bt_survey *survey, const bt_statement *statement) {
    static const char *const arrows[] = {"- >", "-->", "\u2013>", "\u2014>", "\u2212>", "\u2192"};
    const char *at = statement->origin.at;
    bt_spot spot = bt_statement_spot(statement);
    for (size_t i = 0; i < BT_COUNT(arrows); i++)
        if (bt_starts_with(at, arrows[i]))
            bt_note(survey, BT_WARNING, &spot,
                    "'%s' begins no option, so this is shown as a line; write ->", arrows[i]);
    if (*at == '<' && bt_ends_with(statement->text, ">") && names_command(survey, bt_lex(at + 1)))
        bt_note(survey, BT_WARNING, &spot,
                "one < begins no command, so this is shown as a line; write << and >>, or \\< to "
                "show it");
}

static void check_html(bt_survey *survey, const bt_statement *statement) {
    for (const char *at = statement->origin.at; at < statement->end; at++) {
        bool is_end = bt_starts_with(at, "</") && at[2] && strchr("biu", at[2]) && at[3] == '>';
        if (!is_end || at[-1] == '\\') continue;
        bt_spot spot = spot_at(statement, at);
        bt_note(survey, BT_WARNING, &spot, "HTML is shown as typed; write [%c] and [/%c]", at[2],
                at[2]);
        return;
    }
}

void bt_prose_check(bt_survey *survey, const bt_statement *statement, const bt_line *line) {
    uint32_t before = survey->findings.count;
    check_opening(survey, statement);
    if (survey->findings.count > before) return;
    check_comment(survey, statement);
    check_tag(survey, statement, line);
    check_html(survey, statement);
    check_bare_variable(survey, statement, line);
}
