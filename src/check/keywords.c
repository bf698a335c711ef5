#include "check/keywords.h"

#include "action/declaration.h"
#include "base/encoding.h"
#include "check/code.h"
#include "check/story_notes.h"
#include "yarn/compiler/lexer.h"

#include <ctype.h>
#include <string.h>

static const char *const keywords[] = {"if",   "elseif",  "else",    "endif", "once",   "endonce",
                                       "set",  "declare", "call",    "jump",  "detour", "return",
                                       "enum", "case",    "endenum", NULL};

/* What other languages call them. */
static const char *const synonyms[][2] = {
    {"elif", "elseif"}, {"end if", "endif"}, {"end once", "endonce"}, {"goto", "jump"}};

typedef struct {
    bt_survey *survey;
    const char *file;
    uint32_t number;
    bt_text line;
    bool is_body; /* the line is in a node's */
} mender;

/* The caller frees it. */
static char *line_key(const char *file, uint32_t number) {
    return bt_format("%s:%u", file, number);
}

static bool is_mended(const bt_survey *survey, const char *file, uint32_t number) {
    char *key = line_key(file, number);
    bool found = bt_table_get(&survey->story->mended_lines, key);
    free(key);
    return found;
}

/* Puts `meant` in place of the text from `at` to `end`, and gives the place of that. */
static bt_spot replace(mender *self, const char *at, const char *end, const char *meant) {
    bt_spot spot = {.file = self->file};
    bt_position(self->line.at, at, &spot.line, &spot.column);
    spot.line = self->number;
    bt_text mended = {0};
    bt_text_format(&mended, "%.*s%s%s", (int)(at - self->line.at), self->line.at, meant, end);
    BT_FREE(self->line);
    self->line = mended;
    char *key = line_key(self->file, self->number);
    bt_table_set(&self->survey->story->mended_lines, bt_survey_keep(self->survey, key),
                 self->survey);
    free(key);
    return spot;
}

/* Of the built-in actions that share a keyword's name, Jump and Stop have their uses in a story. */
static const char *keyword_for(const char *name, bool is_alone) {
    if (bt_equal_folded(name, "stop")) return is_alone ? "stop" : NULL;
    if (bt_equal_folded(name, "jump")) return NULL;
    bt_suggestion suggestion = {.wrong = name};
    bool may_be_action = bt_lower(*name) != *name || bt_declaration_named(name);
    for (const char *const *keyword = keywords; *keyword; keyword++) {
        if (bt_equal_folded(name, *keyword)) return *keyword;
        if (!may_be_action) bt_suggest(&suggestion, *keyword);
    }
    for (size_t i = 0; i < BT_COUNT(synonyms); i++)
        if (bt_equal_folded(name, synonyms[i][0])) return synonyms[i][1];
    /* `fall` is more likely an action that has yet to be defined than a slip for `call`. */
    bool is_close = suggestion.distance == 1 && *suggestion.best == *name && strlen(name) > 2;
    return is_close ? suggestion.best : NULL;
}

static void mend_keyword(mender *self) {
    const char *at = bt_skip_blanks(self->line.at);
    if (!bt_starts_with(at, "<<")) return;
    bt_token word = bt_lex(at + 2);
    if (word.kind != BT_TOKEN_WORD || (*word.end && strchr("-:.", *word.end))) return;
    char *name = bt_copy_span(word.at, (size_t)(word.end - word.at));
    bool is_authors = bt_code_defines_action(self->survey, name) != BT_UNDEFINED;
    bt_token next = bt_lex(word.end);
    if (bt_equal_folded(name, "end") && next.kind == BT_TOKEN_WORD) {
        free(name);
        word.end = next.end;
        name = bt_copy_span(word.at, (size_t)(word.end - word.at));
    }
    const char *meant = is_authors ? NULL : keyword_for(name, bt_token_is(&next, ">>"));
    if (meant && !bt_equal(meant, name)) {
        bt_spot spot = replace(self, word.at, word.end, meant);
        bt_note(self->survey, BT_ERROR, &spot,
                bt_equal_folded(meant, name)
                    ? "Yarn does not know '%s' with a capital; write <<%s>> in lower case"
                    : "unknown command '%s'; did you mean <<%s>>?",
                name, meant);
    }
    free(name);
}

/* The first << that nothing closes, outside a comment, a tag and a {value}; or NULL. */
static const char *unclosed_command(const char *at) {
    while (*(at += strcspn(at, "<\\/#{")) && !strchr("#{", *at) && !bt_starts_with(at, "//")) {
        if (!bt_starts_with(at, "<<"))
            at += *at == '\\' && at[1] ? 2 : 1;
        else if (strstr(at, ">>"))
            at = strstr(at, ">>");
        else
            return at;
    }
    return NULL;
}

static void mend_closer(mender *self) {
    for (const char *at = unclosed_command(self->line.at); at && (at = strchr(at, '>')); at++) {
        bt_token next = bt_lex(at + 1);
        bool is_split = bt_token_is(&next, ">");
        if (next.kind != BT_TOKEN_END && *next.at != '#' && !is_split) continue;
        bt_spot spot = replace(self, at, is_split ? next.end : at + 1, ">>");
        bt_note(self->survey, BT_ERROR, &spot, "one > does not close a command; write >>");
        return;
    }
}

/* What Ren'Py and Python write. `after` is what the line must have begun with: a command's name, or
 * "" for a line of words. */
static const struct {
    const char *after, *wrong, *meant, *mend;
} habits[] = {
    {"set declare if elseif", " True", " true", "write true in lower case"},
    {"set declare if elseif", " False", " false", "write false in lower case"},
    {"set", "++", " += 1", "Yarn has no ++; write += 1"},
    {"Show", " at ", " at=", "a place follows its name and an =, as in at=left"},
    {"Show Hide Cut Background", " with ",
     " with=", "a transition follows an =, as in with=dissolve"},
    {"", "{i}", "[i]", "markup is in square brackets; write [i] and [/i]"},
    {"", "{b}", "[b]", "markup is in square brackets; write [b] and [/b]"},
    {"", "{/i}", "[/i]", NULL},
    {"", "{/b}", "[/b]", NULL},
};

static bool is_listed(bt_token word, const char *list) {
    size_t length = (size_t)(word.end - word.at);
    for (const char *at = list; *at; at += strcspn(at, " "), at += *at == ' ')
        if (strcspn(at, " ") == length && strncmp(at, word.at, length) == 0) return true;
    return false;
}

/* The first that is whole, and comes before any quote, comment, escape or end of a command. */
static const char *find_habit(const char *line, const char *wrong) {
    const char *at = strstr(line, wrong), *end = strstr(line, ">>");
    if (!at || at > line + strcspn(line, "\"\\") || (end && at > end)) return NULL;
    const char *comment = strstr(line, "//"), *next = at + strlen(wrong);
    if (comment && comment < at) return NULL;
    return isalpha((uint8_t)next[-1]) && (isalnum((uint8_t)*next) || strchr("_(.", *next)) ? NULL
                                                                                           : at;
}

static void mend_habits(mender *self) {
    const char *start = bt_skip_blanks(self->line.at);
    if (bt_starts_with(start, "# ")) {
        bt_spot spot = replace(self, start, start + 1, "//");
        bt_note(self->survey, BT_ERROR, &spot, "# begins a tag; for a comment, write //");
    }
    for (size_t i = 0; i < BT_COUNT(habits); i++) {
        start = bt_skip_blanks(self->line.at);
        bool is_command = bt_starts_with(start, "<<");
        if (is_command ? !is_listed(bt_lex(start + 2), habits[i].after) : *habits[i].after)
            continue;
        const char *at = find_habit(start, habits[i].wrong);
        if (!at || (!habits[i].mend && !is_mended(self->survey, self->file, self->number)))
            continue;
        bt_spot spot = replace(self, at, at + strlen(habits[i].wrong), habits[i].meant);
        spot.column += *habits[i].wrong == ' ';
        if (habits[i].mend) bt_note(self->survey, BT_ERROR, &spot, "%s", habits[i].mend);
    }
}

char *bt_keywords_mend(bt_survey *survey, const char *file, const char *text) {
    mender self = {.survey = survey, .file = file};
    bt_text meant = {0};
    do {
        size_t length = strcspn(text, "\n");
        self.number++;
        self.line.count = 0;
        bt_text_add(&self.line, text, length);
        mend_closer(&self);
        mend_keyword(&self);
        if (self.is_body) mend_habits(&self);
        if (bt_starts_with(text, self.is_body ? "===" : "---")) self.is_body = !self.is_body;
        text += length;
        bt_text_add(&meant, self.line.at, self.line.count);
        bt_text_add(&meant, text, *text == '\n');
    } while (*text++);
    BT_FREE(self.line);
    return meant.at;
}

bool bt_keywords_explain(const bt_survey *survey, const bt_error *error) {
    return error->file && is_mended(survey, error->file, error->line);
}
