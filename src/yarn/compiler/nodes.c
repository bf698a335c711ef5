/* Parses a file into nodes, and their headers. */
#include "yarn/compiler/compiler.h"

#include <assert.h>
#include <string.h>

typedef struct {
    bt_statement *statement;
    const char *title, *subtitle;
    bt_text identity; /* what tells a node from the others in its group */
} headers;

/* The rest of the line, without a comment. */
static const char *read_value(bt_compiler *c) {
    const char *at = c->token.at, *end = strstr(at, "//");
    if (!end) end = at + strlen(at);
    while (end > at && bt_is_space(end[-1])) end--;
    return bt_keep(c, at, end);
}

static void parse_when(bt_compiler *c, bt_statement *header) {
    c->node->grouped = true;
    bt_give_counter(c, header);
    if (!bt_accept(c, "always")) {
        bt_parse_condition(c, header);
        bt_emit(c, BT_OP_AND, NULL);
    }
    if (c->token.kind != BT_TOKEN_END) bt_unexpected(c, "an operator");
}

static void parse_header(bt_compiler *c, headers *found) {
    bt_token key = c->token;
    bt_advance(c);
    if (key.kind != BT_TOKEN_WORD || !bt_accept(c, ":")) {
        bt_syntax(c, key.at,
                  "this is not a header; write 'title: Name', and --- above the node's lines");
        return;
    }
    const char *value = read_value(c);
    if (bt_token_is(&key, "title")) {
        if (found->title) bt_syntax(c, key.at, "a node has one title; remove this one");
        if (c->token.kind != BT_TOKEN_WORD || *bt_skip_name(value))
            bt_syntax(c, c->token.at,
                      "'%s' cannot be a title; use letters, digits and _, and begin with a letter",
                      value);
        found->title = value;
        found->statement->origin = c->line;
    } else if (bt_token_is(&key, "when")) {
        bt_text_format(&found->identity, "%s;", value);
        parse_when(c, found->statement);
    } else if (bt_token_is(&key, "subtitle")) {
        found->subtitle = value;
    } else if (bt_token_is(&key, "tracking")) {
        c->node->untracked = bt_equal(value, "never");
    }
}

static void name_node(bt_compiler *c, const headers *found) {
    bt_node *node = c->node;
    const bt_origin *origin = &found->statement->origin;
    if (!found->title) bt_refuse(c, origin, "this node has no title; add 'title: Name'");
    bt_title *title = node->title = bt_title_named(c, found->title ? found->title : "");
    if (found->title && title->first && !(title->first->grouped && node->grouped)) {
        const bt_origin *other = &c->program->statements.at[title->first->first]->origin;
        bt_refuse(
            c, origin,
            "there is already a node '%s' at %s:%u; rename one, or give each a 'when:' header",
            title->name, other->file, other->line);
    }
    bt_title_add_node(title, node);
    if (!found->subtitle || !node->grouped) return;
    const char *name = bt_scratch(c, "%s.%s", title->name, found->subtitle);
    if (bt_table_get(&c->program->titles_by_name, name))
        bt_refuse(c, origin, "there is already a node '%s'; change one's subtitle", name);
    node->subtitle = bt_title_named(c, name);
    found->statement->text = node->subtitle->name;
}

static bool at_header(const bt_compiler *c) {
    return c->line.at && !bt_starts_with(c->line.at, "---") && !bt_starts_with(c->line.at, "===");
}

/* Returns false if no body follows. */
static bool parse_headers(bt_compiler *c) {
    headers found = {.statement = bt_add_statement(c, BT_IS_HEADER, NULL)};
    bt_emit_constant(c, bt_bool(true));
    bool lost = false; /* in what is probably a body */
    for (; at_header(c); bt_next_line(c)) {
        if (!lost) parse_header(c, &found);
        if (c->faulty && !strchr(c->line.at, ':')) lost = true;
    }
    bt_emit(c, BT_OP_YIELD, NULL);
    found.statement->after = c->program->code.count;
    found.statement->text =
        bt_arena_copy(&c->program->arena, found.identity.at, found.identity.count);
    BT_FREE(found.identity);
    bool opened = c->line.at && *c->line.at == '-';
    if (!opened && !lost)
        bt_refuse(c, &found.statement->origin,
                  "this node has no body; add ---, its lines, and ===");
    if (!opened && !found.title) found.title = "";
    name_node(c, &found);
    return opened;
}

static void parse_node(bt_compiler *c) {
    bt_node *node = c->node = bt_new(c, sizeof *node);
    node->first = c->program->statements.count;
    if (parse_headers(c)) {
        bt_next_line(c);
        bt_parse_block(c, -1);
        if (!c->line.at && !c->abandoned)
            bt_refuse(c, &c->program->statements.at[node->first]->origin,
                      "this node never ends; add === below its last line");
    }
    bt_emit(c, BT_OP_RETURN, c->program->statements.at[node->first]);
    assert(!c->blocks && !c->brackets);
    node->end = c->program->statements.count;
    bt_next_line(c);
}

void bt_parse_file(bt_compiler *c, const bt_source *source) {
    /* A zero byte precedes the first line too, as bt_origin needs. */
    size_t size = strlen(source->text) + 1;
    c->rest = (char *)bt_new(c, 1 + size) + 1;
    memcpy(c->rest, source->text, size);
    c->line = (bt_origin){.file = bt_keep(c, source->file, source->file + strlen(source->file))};
    c->abandoned = false;
    bt_next_line(c);
    while (c->line.at) {
        if (*c->line.at == '#') /* a tag on the whole file */
            bt_next_line(c);
        else
            parse_node(c);
    }
}
