#include "check/keywords.h"

#include "action/declaration.h"
#include "check/code.h"
#include "check/habits.h"
#include "yarn/compiler/lexer.h"

#include <string.h>

static const char *const keywords[] = {"if",   "elseif",  "else",    "endif", "once",   "endonce",
                                       "set",  "declare", "call",    "jump",  "detour", "return",
                                       "enum", "case",    "endenum", NULL};

/* What other languages call them. */
static const char *const synonyms[][2] = {
    {"elif", "elseif"}, {"end if", "endif"}, {"end once", "endonce"}, {"goto", "jump"}};

/* The commands that open a block, and those that close it. */
static const char *const blocks[][2] = {{"if", "endif"}, {"once", "endonce"}, {"enum", "endenum"}};

/* What would close each block that is open, the innermost last. */
typedef BT_ARRAY(const char *) closers;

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

static void mend_keyword(bt_mender *self) {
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
        bt_spot spot = bt_mender_replace(self, word.at, word.end, meant);
        bt_note(self->survey, BT_ERROR, &spot,
                bt_equal_folded(meant, name)
                    ? "Yarn does not know '%s' with a capital; write <<%s>> in lower case"
                    : "unknown command '%s'; did you mean <<%s>>?",
                name, meant);
    }
    free(name);
}

/* <<end>> and <</if>> close the block that is open, or else are meant to end the story. */
static void mend_end(bt_mender *self, closers *open) {
    const char *at = bt_skip_blanks(self->line.at);
    if (!bt_starts_with(at, "<<")) return;
    bt_token first = bt_lex(at + 2), last = bt_token_is(&first, "/") ? bt_lex(first.end) : first;
    bt_token next = bt_lex(last.end);
    char *name = bt_copy_span(first.at, (size_t)(last.end - first.at));
    bool is_end = *name == '/' ? open->count : bt_equal_folded(name, "end");
    if (is_end && bt_token_is(&next, ">>") &&
        bt_code_defines_action(self->survey, name) == BT_UNDEFINED) {
        const char *meant = open->count ? open->at[--open->count] : "stop";
        bt_spot spot = bt_mender_replace(self, first.at, last.end, meant);
        bt_note(self->survey, BT_ERROR, &spot, "unknown command '%s'; did you mean <<%s>>?", name,
                meant);
    }
    for (size_t i = 0; i < BT_COUNT(blocks); i++) {
        if (bt_equal(name, blocks[i][0])) BT_PUSH(*open, blocks[i][1]);
        if (bt_equal(name, blocks[i][1]) && open->count) open->count--;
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

static void mend_closer(bt_mender *self) {
    for (const char *at = unclosed_command(self->line.at); at && (at = strchr(at, '>')); at++) {
        bt_token next = bt_lex(at + 1);
        bool is_split = bt_token_is(&next, ">");
        if (next.kind != BT_TOKEN_END && *next.at != '#' && !is_split) continue;
        bt_spot spot = bt_mender_replace(self, at, is_split ? next.end : at + 1, ">>");
        bt_note(self->survey, BT_ERROR, &spot, "one > does not close a command; write >>");
        return;
    }
}

void bt_keywords_add_source(bt_survey *survey, bt_sources *sources, const char *file,
                            const char *text) {
    bt_mender self = {.survey = survey, .file = file};
    bt_text meant = {0};
    closers open = {0};
    bool is_body = false;
    do {
        size_t length = strcspn(text, "\n");
        self.number++;
        self.line.count = 0;
        bt_text_add(&self.line, text, length);
        mend_closer(&self);
        mend_keyword(&self);
        mend_end(&self, &open);
        if (is_body) bt_habits_mend(&self);
        if (bt_starts_with(text, is_body ? "===" : "---")) {
            is_body = !is_body;
            open.count = 0;
        }
        text += length;
        bt_text_add(&meant, self.line.at, self.line.count);
        bt_text_add(&meant, text, *text == '\n');
    } while (*text++);
    BT_FREE(self.line);
    BT_FREE(open);
    bt_sources_add(sources, file, (const uint8_t *)meant.at, meant.count);
    BT_FREE(meant);
}

bool bt_keywords_explain(const bt_survey *survey, const bt_error *error) {
    return error->file && bt_line_is_mended(survey, error->file, error->line);
}
