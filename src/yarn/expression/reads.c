#include "yarn/expression/reads.h"

typedef struct {
    const bt_program *program;
    bt_reads reads;
    BT_ARRAY(const bt_instruction *) pieces; /* of code, each once, that end in a yield */
} search;

static void add_slot(search *s, uint32_t slot) {
    BT_EACH (i, s->reads.slots)
        if (s->reads.slots.at[i] == slot) return;
    BT_PUSH(s->reads.slots, slot);
}

static void add_counter(search *s, uint32_t counter) {
    add_slot(s, s->program->variables.count + counter);
}

static void add_piece(search *s, uint32_t start) {
    const bt_instruction *piece = &s->program->code.at[start];
    BT_EACH (i, s->pieces)
        if (s->pieces.at[i] == piece) return;
    BT_PUSH(s->pieces, piece);
}

static void add_title(search *s, const bt_title *title, bt_builtin asked) {
    if (asked != BT_FN_HAS_ANY_CONTENT)
        add_counter(s, title->counter);
    else if (title->probe)
        add_piece(s, title->probe);
}

/* A title that is worked out may be any. */
static void add_titles(search *s, const bt_instruction *call) {
    const bt_instruction *argument = call - 1;
    bt_builtin asked = call->function->builtin;
    if (argument->op != BT_OP_CONSTANT) {
        BT_EACH (i, s->program->titles) add_title(s, s->program->titles.at[i], asked);
        return;
    }
    const bt_title *title = bt_table_get(&s->program->titles_by_name, argument->value->text);
    if (title) add_title(s, title, asked);
}

static void add_call(search *s, const bt_instruction *call) {
    if (!call->function->signature || call->function->builtin == BT_FN_SEEN) {
        s->reads.outside = true;
        return;
    }
    switch (call->function->builtin) {
    case BT_FN_VISITED:
    case BT_FN_VISITED_COUNT:
    case BT_FN_HAS_ANY_CONTENT: add_titles(s, call); break;
    case BT_FN_RANDOM:
    case BT_FN_RANDOM_RANGE:
    case BT_FN_RANDOM_RANGE_FLOAT:
    case BT_FN_DICE: s->reads.random = true; break;
    case BT_FN_UPPER:
    case BT_FN_LOWER:
    case BT_FN_CAPITALIZE:
    case BT_FN_LENGTH:
    case BT_FN_NUMBER:
    case BT_FN_FORMAT: s->reads.numerals = true; break;
    default: break;
    }
}

static void add_instruction(search *s, const bt_instruction *at) {
    switch (at->op) {
    case BT_OP_LOAD:
        if (at->variable->smart)
            add_piece(s, at->variable->code);
        else
            add_slot(s, at->variable->index);
        break;
    case BT_OP_FRESH: add_counter(s, at->statement->counter); break;
    case BT_OP_GUARD: add_piece(s, at->statement->before); break;
    case BT_OP_CALL: add_call(s, at); break;
    default: break;
    }
}

bt_reads bt_reads_of(const bt_instruction *code, const bt_program *program) {
    search s = {.program = program};
    BT_PUSH(s.pieces, code);
    BT_EACH (i, s.pieces)
        for (const bt_instruction *at = s.pieces.at[i]; at->op != BT_OP_YIELD; at++)
            add_instruction(&s, at);
    BT_FREE(s.pieces);
    return s.reads;
}
