#include "renpy/writer.h"

#include <string.h>

static void put(rpy_writer *self, const char *line) {
    bt_text *text = self->node ? &self->node->body : &self->loose;
    for (uint32_t i = 0; *line && self->node && i < self->node->depth; i++)
        bt_text_format(text, "    ");
    bt_text_format(text, "%s\n", line);
}

void rpy_write(rpy_writer *self, const char *format, ...) {
    bt_text line = {0};
    va_list arguments;
    va_start(arguments, format);
    bt_text_format_list(&line, format, arguments);
    va_end(arguments);
    if (self->changes.count) {
        BT_PUSH(self->changes, (rpy_change){.text = rpy_settle(&self->game->draft.arena, &line)});
    } else {
        put(self, line.at ? line.at : "");
        BT_FREE(line);
    }
}

/* Each line loses up to `indent` spaces. */
static void write_as_comments(rpy_writer *self, const char *mark, const char *at, const char *end,
                              uint32_t indent) {
    while (at < end) {
        size_t length = strcspn(at, "\n");
        rpy_write(self, "%s%.*s", length ? mark : "//", (int)length, at);
        at += length + (at[length] == '\n');
        for (uint32_t i = 0; i < indent && *at == ' '; i++) at++;
    }
}

void rpy_write_comments(rpy_writer *self, const rpy_line *line) {
    const bt_text *text = self->node ? &self->node->body : &self->loose;
    bool has_gap = text->count < 2 || text->at[text->count - 2] == '\n';
    if (*line->comments && line->is_spaced && !has_gap && !(self->node && self->node->depth))
        rpy_write(self, "%s", "");
    write_as_comments(self, "//", line->comments, strchr(line->comments, '\0'), 0);
}

void rpy_direct(rpy_writer *self, rpy_change change) {
    self->node->label->directs = true;
    BT_PUSH(self->changes, change);
}

void rpy_flush(rpy_writer *self) {
    BT_EACH (i, self->changes) {
        rpy_change change = self->changes.at[i];
        put(self, change.kind == RPY_PLAIN
                      ? change.text
                      : rpy_print(self->game, "<<%s%s>>", change.text,
                                  change.is_instant
                                      ? ""
                                      : rpy_print(self->game, " %s",
                                                  rpy_seconds(self->game, change.seconds))));
    }
    self->changes.count = 0;
}

void rpy_hold(rpy_writer *self) {
    put(self, "<<Hold>>");
}

void rpy_indent(rpy_writer *self, int levels) {
    rpy_flush(self);
    self->node->depth += (uint32_t)levels;
}

void rpy_begin_node(rpy_writer *self, rpy_label *label) {
    rpy_flush(self);
    self->node = bt_alloc(sizeof *self->node);
    *self->node = (rpy_node){.label = label, .above = self->loose};
    self->loose = (bt_text){0};
    BT_PUSH(self->nodes, self->node);
}

const char *rpy_finish(rpy_writer *self) {
    bt_arena *arena = &self->game->draft.arena;
    bt_text text = {0};
    rpy_flush(self);
    BT_EACH (i, self->nodes) {
        rpy_node *node = self->nodes.at[i];
        bt_text_format(&text, "%s%stitle: %s\n---\n%s===\n", i ? "\n" : "",
                       rpy_settle(arena, &node->above), node->label->title,
                       rpy_settle(arena, &node->body));
        free(node);
    }
    if (text.count && self->loose.count) bt_text_add_char(&text, '\n');
    bt_text_format(&text, "%s", rpy_settle(arena, &self->loose));
    BT_FREE(self->nodes);
    BT_FREE(self->changes);
    return rpy_settle(arena, &text);
}

void rpy_count(rpy_game *game, rpy_line *line) {
    game->draft.statements += line->counted != game->telling;
    line->counted = game->telling;
}

bool rpy_report(rpy_game *game, rpy_line *line, const char *why) {
    if (!why || line->left == game->telling) return false;
    rpy_count(game, line);
    line->left = game->telling;
    RPY_PUSH(&game->draft.arena, game->draft.left, (rpy_left){line, why});
    return true;
}

static void leave(rpy_writer *self, rpy_line *line, const rpy_line *last, const char *why) {
    if (!rpy_report(self->game, line, why)) return;
    rpy_write(self, "// TODO: %s", rpy_replace(&self->game->draft.arena, why, "\n", ' '));
    write_as_comments(self, "//   ", line->source, last->source + last->length, line->indent);
}

void rpy_leave_head(rpy_writer *self, rpy_line *line, const char *why) {
    leave(self, line, line, why);
}

void rpy_leave(rpy_writer *self, rpy_line *line, const char *why) {
    const rpy_line *last = line;
    while (last->block)
        for (last = last->block; last->next;) last = last->next;
    leave(self, line, last, why);
}
