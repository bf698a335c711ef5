#include "yarn/walk.h"

#include "yarn/machine/state.h"
#include "yarn/text/render.h"

#include <string.h>

void bt_walk_title(const bt_program *program, const bt_title *title, bt_walk *walk) {
    for (const bt_node *node = title->first; node; node = node->next)
        for (uint32_t i = node->first; i < node->end; i++)
            BT_PUSH(*walk, program->statements.at[i]);
}

/* A breadth-first search of the code, which knows every branch. */
typedef struct {
    BT_ARRAY(uint32_t) queue;
    uint8_t *seen; /* a bit for each instruction */
} frontier;

static void reach(frontier *f, uint32_t at) {
    uint8_t bit = (uint8_t)(1 << at % 8);
    if (f->seen[at / 8] & bit) return;
    f->seen[at / 8] |= bit;
    BT_PUSH(f->queue, at);
}

static void follow(frontier *f, const bt_program *program, uint32_t at, bt_walk *walk) {
    const bt_instruction *instruction = &program->code.at[at];
    const bt_statement *statement = instruction->statement;
    bt_op op = instruction->op;
    if (op == BT_OP_SHOW || op == BT_OP_OPTION || op == BT_OP_ENTER) BT_PUSH(*walk, statement);
    if (op == BT_OP_SKIP || op == BT_OP_BRANCH || op == BT_OP_UNLESS) reach(f, instruction->target);
    if (op == BT_OP_OPTION) reach(f, statement->after);
    if (op == BT_OP_CANDIDATE)
        reach(f, statement->kind == BT_IS_HEADER ? statement->after : statement->before);
    if (op == BT_OP_ENTER && statement->target) {
        const bt_title *title = bt_table_get(&program->titles_by_name, statement->target);
        reach(f, title->entry);
    }
    bool leaves = op == BT_OP_SKIP || op == BT_OP_BRANCH || op >= BT_OP_RETURN ||
                  (op == BT_OP_ENTER && statement->kind == BT_IS_JUMP);
    if (!leaves) reach(f, at + 1);
}

void bt_walk_ahead(const bt_machine *machine, uint32_t limit, bt_walk *walk) {
    const bt_moment *now = &machine->now;
    frontier f = {.seen = bt_alloc(machine->program->code.count / 8 + 1)};
    if (now->entering) reach(&f, now->entering->entry);
    if (now->past)
        reach(&f, now->past->after);
    else if (now->again)
        reach(&f, now->again->before);
    BT_EACH (i, now->cues)
        if (now->stop == BT_STOP_OPTIONS && now->cues.at[i].enabled)
            reach(&f, now->cues.at[i].statement->after);
    for (uint32_t level = now->detours; level && now->detours - level < limit;)
        reach(&f, bt_detour(machine, --level)->after);
    for (uint32_t i = 0, start = walk->count; i < f.queue.count && walk->count - start < limit; i++)
        follow(&f, machine->program, f.queue.at[i], walk);
    BT_FREE(f.queue);
    free(f.seen);
}

bt_actions bt_literal_actions(const bt_statement *statement) {
    bt_actions actions = {0};
    bool worded = statement->kind == BT_IS_LINE || statement->kind == BT_IS_OPTION;
    if (statement->kind != BT_IS_COMMAND && !(worded && strchr(statement->text, '[')))
        return actions;
    bt_line line = bt_render_statement(statement, BT_UNKNOWN_VALUE);
    BT_EACH (i, line.spans) {
        const bt_action *action = &line.spans.at[i].action;
        if (action->name && !bt_action_holds(action, *BT_UNKNOWN_VALUE))
            BT_PUSH(actions, bt_action_copy(action));
    }
    bt_line_free(&line);
    return actions;
}
