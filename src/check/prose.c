#include "check/prose.h"

#include "check/code.h"
#include "check/story_notes.h"
#include "check/wings.h"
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
        !bt_look_group(bt_survey_speaker(survey, line->speaker), tag)) {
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

void bt_prose_check(bt_survey *survey, const bt_statement *statement, const bt_line *line) {
    check_comment(survey, statement);
    check_tag(survey, statement, line);
    check_bare_variable(survey, statement, line);
}
