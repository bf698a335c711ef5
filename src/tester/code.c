#include "tester/code.h"

#include "yarn/text/render.h"

#include <string.h>

const bt_instruction *bt_code_taker(const bt_instruction *at) {
    while (bt_code_computes(at)) at++;
    return at;
}

bool bt_code_calls(const bt_instruction *at, bt_builtin builtin) {
    return at->op == BT_OP_CALL && at->function->signature && at->function->builtin == builtin;
}

bool bt_code_calls_host(const bt_instruction *at) {
    return at->op == BT_OP_CALL && !at->function->signature;
}

bool bt_code_draws(const bt_instruction *at) {
    return bt_code_calls(at, BT_FN_RANDOM) || bt_code_calls(at, BT_FN_RANDOM_RANGE) ||
           bt_code_calls(at, BT_FN_RANDOM_RANGE_FLOAT) || bt_code_calls(at, BT_FN_DICE);
}

bool bt_code_may_fail(const bt_instruction *at) {
    if (at->op == BT_OP_LOAD) return !at->variable->smart && !at->variable->initial.kind;
    return bt_code_calls_host(at) || bt_code_calls(at, BT_FN_NUMBER) ||
           bt_code_calls(at, BT_FN_BOOL) || bt_code_calls(at, BT_FN_FORMAT);
}

/* A program's first instruction is in no expression. */
bool bt_code_may_fail_before(const bt_instruction *taker) {
    while (bt_code_computes(--taker))
        if (bt_code_may_fail(taker)) return true;
    return false;
}

uint32_t bt_code_count_slot(const bt_program *program, uint32_t counter) {
    return program->variables.count + counter;
}

/* A title that is worked out may be any. */
static void add_visits(const bt_program *program, const bt_instruction *name, bt_indices *slots) {
    if (name->op != BT_OP_CONSTANT) {
        BT_EACH (i, program->titles)
            BT_PUSH(*slots, bt_code_count_slot(program, program->titles.at[i]->counter));
        return;
    }
    const bt_title *title = bt_table_get(&program->titles_by_name, name->value->text);
    if (title) BT_PUSH(*slots, bt_code_count_slot(program, title->counter));
}

void bt_code_add_reads(const bt_program *program, const bt_instruction *at, bt_indices *slots) {
    if (at->op == BT_OP_LOAD)
        BT_PUSH(*slots, at->variable->index);
    else if (at->op == BT_OP_FRESH || at->op == BT_OP_CANDIDATE)
        BT_PUSH(*slots, bt_code_count_slot(program, at->statement->counter));
    else if (bt_code_calls(at, BT_FN_VISITED) || bt_code_calls(at, BT_FN_VISITED_COUNT))
        add_visits(program, at - 1, slots);
}

uint32_t bt_code_next_option(const bt_program *program, uint32_t at) {
    const bt_instruction *option = bt_code_taker(&program->code.at[at]);
    assert(option->op == BT_OP_OPTION && option[1].op == BT_OP_BRANCH);
    return option[1].target;
}

bool bt_code_is_last(const bt_program *program, const bt_statement *detour) {
    if (detour->kind != BT_IS_DETOUR) return false;
    const bt_instruction *at = &program->code.at[detour->after];
    while (at->op == BT_OP_BRANCH || at->op == BT_OP_SKIP) at = &program->code.at[at->target];
    return at->op == BT_OP_RETURN;
}

static bool may_act(const bt_statement *statement) {
    bool worded = statement->kind == BT_IS_LINE || statement->kind == BT_IS_OPTION;
    return statement->kind == BT_IS_COMMAND || (worded && strchr(statement->text, '['));
}

bt_actions bt_code_actions(const bt_statement *statement) {
    bt_actions actions = {0};
    if (!may_act(statement)) return actions;
    bt_line line = bt_render_statement(statement, BT_UNKNOWN_VALUE);
    BT_EACH (i, line.spans)
        if (line.spans.at[i].action.name)
            BT_PUSH(actions, bt_action_copy(&line.spans.at[i].action));
    bt_line_free(&line);
    return actions;
}

/* A line's tags stand for an action on its speaker. */
bool bt_code_acts_on_values(const bt_statement *statement) {
    if (!statement->value_count || !(may_act(statement) || *statement->tags)) return false;
    bt_line line = bt_render_statement(statement, BT_UNKNOWN_VALUE);
    bool acts = *statement->tags && line.speaker && strchr(line.speaker, *BT_UNKNOWN_VALUE);
    BT_EACH (i, line.spans) {
        const bt_action *action = &line.spans.at[i].action;
        acts |= action->name && !bt_equal_folded(action->name, "Notify") &&
                bt_action_holds(action, *BT_UNKNOWN_VALUE);
    }
    bt_line_free(&line);
    return acts;
}
