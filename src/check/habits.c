#include "check/habits.h"

#include "check/code.h"
#include "check/names.h"
#include "yarn/compiler/lexer.h"

#include <ctype.h>
#include <string.h>

/* What Ren'Py and Python write. `after` is what the line must have begun with: a command's name, or
 * "" for a line of words. */
static const struct {
    const char *after, *wrong, *meant, *mend;
} habits[] = {
    {"set declare if elseif", " True", " true", "write true in lower case"},
    {"set declare if elseif", " False", " false", "write false in lower case"},
    {"set", "++", " += 1", "Yarn has no ++; write += 1"},
    {"jump detour", " to ", " ", "the node's title follows at once; remove 'to'"},
    {"Show", " at ", " at=", "a place follows its name and an =, as in at=left"},
    {"Show Hide Cut Background", " with ",
     " with=", "a transition follows an =, as in with=dissolve"},
    {"", "{i}", "[i]", "markup is in square brackets; write [i] and [/i]"},
    {"", "{b}", "[b]", "markup is in square brackets; write [b] and [/b]"},
    {"", "{/i}", "[/i]", NULL},
    {"", "{/b}", "[/b]", NULL},
};

/* The first that is whole, and comes before any quote, comment, escape or end of a command. */
static const char *find_habit(const char *line, const char *wrong) {
    const char *at = strstr(line, wrong), *end = strstr(line, ">>");
    if (!at || at > line + strcspn(line, "\"\\") || (end && at > end)) return NULL;
    const char *comment = strstr(line, "//"), *next = at + strlen(wrong);
    if (comment && comment < at) return NULL;
    return isalpha((uint8_t)next[-1]) && (isalnum((uint8_t)*next) || strchr("_(.", *next)) ? NULL
                                                                                           : at;
}

static void mend_words(bt_mender *self) {
    const char *start = bt_skip_blanks(self->line.at);
    if (bt_starts_with(start, "# ")) {
        bt_spot spot = bt_mender_replace(self, start, start + 1, "//");
        bt_note(self->survey, BT_ERROR, &spot, "# begins a tag; for a comment, write //");
    }
    for (size_t i = 0; i < BT_COUNT(habits); i++) {
        start = bt_skip_blanks(self->line.at);
        bool is_command = bt_starts_with(start, "<<");
        if (is_command ? !bt_token_is_among(bt_lex(start + 2), habits[i].after) : *habits[i].after)
            continue;
        const char *at = find_habit(start, habits[i].wrong);
        if (!at || (!habits[i].mend && !bt_line_is_mended(self->survey, self->file, self->number)))
            continue;
        bt_spot spot = bt_mender_replace(self, at, at + strlen(habits[i].wrong), habits[i].meant);
        spot.column += *habits[i].wrong == ' ';
        if (habits[i].mend) bt_note(self->survey, BT_ERROR, &spot, "%s", habits[i].mend);
    }
}

static void mend(bt_mender *self, const char *at, const char *end, const char *meant,
                 const char *message) {
    bt_spot spot = bt_mender_replace(self, at, end, meant);
    bt_note(self->survey, BT_ERROR, &spot, "%s", message);
}

/* The longer come first. Those with no `meant` are Yarn's own. */
static const struct {
    const char *wrong, *meant, *mend;
} signs[] = {
    {"===", "==", "Yarn has no ===; write =="},
    {"!==", "!=", "Yarn has no !==; write !="},
    {"==", NULL, NULL},
    {"&&", NULL, NULL},
    {"||", NULL, NULL},
    {"=>", ">=", "the = comes second; write >="},
    {"=<", "<=", "the = comes second; write <="},
    {"<>", "!=", "Yarn has no <>; write !="},
    {"=", "==", "one = sets a variable; write == to compare"},
    {"&", "&&", "Yarn has no single &; write and"},
    {"|", "||", "Yarn has no single |; write or"},
    {":>>", ">>", "nothing follows a condition; remove the colon"},
    {"then>>", ">>", "nothing follows a condition; remove 'then'"},
};

/* Mends the first wrong sign from `at` to the end of its command. Returns whether it had one. */
static bool mend_condition(bt_mender *self, const char *at) {
    for (bt_token it = bt_lex(at); it.kind != BT_TOKEN_END && !bt_token_is(&it, ">>");
         it = bt_lex(it.end)) {
        size_t i = 0;
        while (i < BT_COUNT(signs) && !bt_starts_with(it.at, signs[i].wrong)) i++;
        if (i == BT_COUNT(signs) || !signs[i].meant || it.at[-1] == '.') continue;
        mend(self, it.at, it.at + strlen(signs[i].wrong), signs[i].meant, signs[i].mend);
        return true;
    }
    return false;
}

/* Where the line's condition begins, be it a command's or an option's; or NULL. */
static const char *condition_in(const char *line) {
    const char *open = strstr(line, "<<"), *comment = strstr(line, "//");
    if (!open || (comment && comment < open) || open > line + strcspn(line, "\\{")) return NULL;
    bt_token word = bt_lex(open + 2);
    return bt_token_is_among(word, "if elseif") ? word.end : NULL;
}

static void mend_conditions(bt_mender *self) {
    enum { MOST_MENDS = 20 }; /* as each copies the line */
    for (int mends = 0; mends < MOST_MENDS; mends++) {
        const char *condition = condition_in(self->line.at);
        if (!condition || !mend_condition(self, condition)) return;
    }
}

static const char *bounded_random_in(const char *line) {
    const char *call = strstr(line, "random(");
    bool is_call = call && strchr(" (=", call[-1]) && call < line + strcspn(line, "\"/");
    return is_call && call[strcspn(call, ",)")] == ',' ? call : NULL;
}

static void mend_command(bt_mender *self) {
    const char *start = bt_skip_blanks(self->line.at);
    if (!bt_starts_with(start, "<<")) return;
    bt_token first = bt_lex(start + 2), second = bt_lex(first.end), third = bt_lex(second.end);
    bt_op op;
    bool assigns = bt_token_is(&second, "=") || bt_token_compound(&second, &op);
    const char *random = bounded_random_in(start);
    if (first.kind == BT_TOKEN_VARIABLE && assigns)
        mend(self, first.at, first.at, "set ", "to change a variable, write set before it");
    else if (bt_token_is(&first, "else") && second.kind == BT_TOKEN_VARIABLE)
        mend(self, first.at, first.end, "elseif", "<<else>> takes no condition; write elseif");
    else if (bt_token_is(&first, "set") && bt_token_is_among(third, "+ - * /") &&
             third.end[0] == ' ')
        mend(self, third.end, third.end, "=", "to change a variable by an amount, add an = here");
    else if (bt_token_is_among(first, "jump detour") && second.kind == BT_TOKEN_WORD &&
             third.kind == BT_TOKEN_WORD && strstr(start, ">>"))
        mend(self, second.end, strstr(start, ">>"), "",
             "a node's title is one word; join these, here and in its header");
    else if (bt_token_is_among(first, "set if elseif") && random &&
             !bt_code_has(self->survey, "random"))
        mend(self, random, random + strlen("random"), "random_range",
             "random() takes no bounds; write random_range");
}

void bt_habits_mend(bt_mender *self) {
    mend_words(self);
    mend_command(self);
    mend_conditions(self);
}
