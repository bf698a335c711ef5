#include "renpy/lines.h"

#include "base/encoding.h"

#include <string.h>

enum { TAB = 8, DEEPEST = 48 /* which leaves Yarn some levels of its own */ };

typedef struct {
    bt_arena *arena;
    const char *file, *text, *at;
    uint32_t number;
    bt_text comments;
    bt_error *error;
} reader;

static bool refuse(const reader *self, const char *at, const char *message) {
    uint32_t line, column;
    bt_position(self->text, at, &line, &column);
    bt_fail(self->error, BT_INVALID, "%s", message);
    return bt_error_place(self->error, self->file, line, column);
}

size_t rpy_string_length(const char *quote) {
    size_t marks = quote[1] == *quote && quote[2] == *quote ? 3 : 1;
    for (const char *at = quote + marks; *at; at++) {
        if (*at == '\\' && at[1])
            at++;
        else if (strncmp(at, quote, marks) == 0)
            return (size_t)(at - quote) + marks;
    }
    return 0;
}

static void pass(reader *self, size_t length) {
    for (; length; length--) self->number += *self->at++ == '\n';
}

static void take_comment(reader *self) {
    self->at += strspn(self->at, "#");
    size_t length = strcspn(self->at, "\n");
    bt_text_format(&self->comments, "%.*s\n", (int)length, self->at);
    self->at += length;
}

/* Passes empty lines and comments, and the indent that follows them. */
static void find_start(reader *self, rpy_line *line) {
    for (;; pass(self, 1)) {
        for (line->indent = 0; *self->at == ' ' || *self->at == '\t'; self->at++)
            line->indent += *self->at == ' ' ? 1 : TAB - line->indent % TAB;
        if (*self->at == '#')
            take_comment(self);
        else if (*self->at == '\n')
            line->is_spaced = true;
        if (*self->at != '\n') return;
    }
}

static bool read_text(reader *self, bt_text *text) {
    const char *opened = NULL;
    for (uint32_t depth = 0; *self->at && (*self->at != '\n' || depth);) {
        char byte = *self->at;
        size_t length = strchr("\"'`", byte) ? rpy_string_length(self->at) : 1;
        if (!length) return refuse(self, self->at, "this string never ends; add its closing quote");
        if (strchr("([{", byte) && !depth++) opened = self->at;
        if (strchr(")]}", byte) && !depth--)
            return refuse(self, self->at, "this bracket closes none; remove it, or open one");
        if (byte == '#') {
            take_comment(self);
        } else if (byte == '\\' && self->at[1] == '\n') {
            bt_text_add_char(text, ' ');
            pass(self, 2);
        } else {
            bt_text_add(text, self->at, length);
            pass(self, length);
        }
        if (!depth) opened = NULL;
    }
    return !opened || refuse(self, opened, "this bracket is never closed; add the other");
}

static rpy_line *read_line(reader *self) {
    rpy_line *line = bt_arena_alloc(self->arena, sizeof *line);
    find_start(self, line);
    line->file = self->file;
    line->number = self->number;
    line->source = self->at;
    bt_text text = {0};
    bool fine = read_text(self, &text);
    while (text.count && bt_is_space(BT_LAST(text))) text.count--;
    line->text = rpy_settle(self->arena, &text);
    line->comments = rpy_settle(self->arena, &self->comments);
    line->length = (uint32_t)(self->at - line->source);
    if (*self->at) pass(self, 1);
    return fine ? line : NULL;
}

rpy_line *rpy_read_lines(bt_arena *arena, const char *file, const char *text, bt_error *error) {
    reader self = {arena, file, text, text, 1, .error = error};
    rpy_line *first = read_line(&self);
    rpy_line *open[DEEPEST] = {first}; /* the last line at each depth */
    uint32_t depth = 0;
    while (first && open[depth]->length) {
        rpy_line *line = read_line(&self);
        if (!line) return NULL;
        if (!line->length) line->indent = open[0]->indent;
        const char *fault = NULL;
        if (line->indent > open[depth]->indent) {
            if (!bt_ends_with(open[depth]->text, ":"))
                fault = "this line is indented, but the one above opens no block; line it up, or "
                        "end that one with a colon";
            else if (depth + 1 == DEEPEST)
                fault = "this is nested 48 blocks deep; move some of it to a label";
            else
                open[depth++]->block = line;
        } else {
            while (depth && line->indent < open[depth]->indent) depth--;
            if (line->indent != open[depth]->indent)
                fault = "this indent matches no block above it; line it up with one";
            open[depth]->next = line;
        }
        if (fault && !refuse(&self, line->source, fault)) return NULL;
        open[depth] = line;
    }
    return first;
}
