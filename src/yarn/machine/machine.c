/* The interpreter. */
#include "yarn/machine/state.h"

#include "base/limits.h"
#include "yarn/machine/wait.h"

#include <string.h>

/* A step is a statement. One can hide any amount of arithmetic or copying, so that is bounded too:
 * an instruction is one unit of work, and so is every few bytes of a string. */
enum { MOST_WORK = 40 * BT_MAX_STEPS, BYTES_A_UNIT = 16 };

enum { MOST_ENTERED = 100 };

/* What an instruction gives when the run goes on. */
#define RUNNING ((bt_stop)(BT_STOP_ERROR + 1))

static void push(bt_machine *machine, bt_value value) {
    if (value.text) machine->work += (uint32_t)strlen(value.text) / BYTES_A_UNIT;
    BT_PUSH(machine->stack, value);
}

static bt_value *top(const bt_machine *machine, uint32_t count) {
    return machine->stack.at + machine->stack.count - count;
}

static void drop(bt_machine *machine, uint32_t count) {
    while (count--) free(BT_POP(machine->stack).text);
}

static bool pop_truth(bt_machine *machine) {
    return BT_POP(machine->stack).number != 0;
}

static bt_stop go(bt_machine *machine, uint32_t at) {
    BT_LAST(machine->runs).at = at;
    return RUNNING;
}

/* Runs code that ends in a yield. */
static bt_stop evaluate(bt_machine *machine, uint32_t at) {
    machine->steps++;
    BT_PUSH(machine->returns, BT_LAST(machine->runs).at);
    return go(machine, at);
}

/* Replaces the operands with a result, which is unset after an error. A text that is made
 * from the player's words is theirs too. */
static bt_stop replace(bt_machine *machine, uint32_t count, bt_value result) {
    for (uint32_t i = 1; i <= count && result.text; i++) result.typed |= top(machine, i)->typed;
    drop(machine, count);
    push(machine, result);
    return result.kind ? RUNNING : BT_STOP_ERROR;
}

static bt_stop load(bt_machine *machine, const bt_variable *variable, bt_error *error) {
    if (variable->smart) return evaluate(machine, variable->code);
    const bt_value *value = bt_machine_get(machine, variable);
    if (!value->kind)
        bt_fail(error, BT_STATE, "%s has no value yet; <<declare>> it with one", variable->name);
    return replace(machine, 0, bt_value_copy(value));
}

static bt_stop call(bt_machine *machine, const bt_instruction *at, bt_error *error) {
    if (!at->function->signature) {
        machine->steps++;
        return BT_STOP_CALL;
    }
    const bt_value *arguments = top(machine, at->count);
    if (at->function->builtin == BT_FN_HAS_ANY_CONTENT) {
        const bt_title *title = bt_table_get(&machine->program->titles_by_name, arguments->text);
        if (title && title->probe) {
            drop(machine, 1);
            return evaluate(machine, title->probe);
        }
    }
    return replace(machine, at->count,
                   bt_call_builtin(machine, at->function->builtin, arguments, error));
}

static void add_cue(bt_machine *machine, const bt_statement *statement) {
    bt_cue cue = bt_cue_copy(&(bt_cue){statement, top(machine, statement->value_count), true});
    drop(machine, statement->value_count);
    if (statement->kind == BT_IS_OPTION) cue.enabled = pop_truth(machine);
    BT_PUSH(machine->now.cues, cue);
}

static bt_stop show(bt_machine *machine, const bt_statement *statement) {
    add_cue(machine, statement);
    if (!machine->now.past) machine->now.past = statement; /* a load may have chosen another */
    return statement->kind == BT_IS_LINE ? BT_STOP_LINE : BT_STOP_COMMAND;
}

static bt_stop prompt(bt_machine *machine) {
    BT_EACH (i, machine->now.cues)
        if (machine->now.cues.at[i].enabled) return BT_STOP_OPTIONS;
    bt_cues_free(&machine->now.cues);
    return RUNNING;
}

static bt_stop take_salient(bt_machine *machine) {
    const bt_statement *chosen = bt_select(machine);
    if (!chosen) return RUNNING;
    bt_count(machine, chosen->counter);
    return go(machine, chosen->kind == BT_IS_HEADER ? chosen->after : chosen->before);
}

void bt_count_visit(bt_machine *machine, const bt_statement *from) {
    if (!from || from->node->untracked) return;
    bt_count(machine, from->node->title->counter);
    if (from->node->subtitle) bt_count(machine, from->node->subtitle->counter);
}

static void leave_all(bt_machine *machine, const bt_statement *from) {
    bt_count_visit(machine, from);
    while (machine->now.detours)
        bt_count_visit(machine, bt_detour(machine, --machine->now.detours));
}

static bt_stop enter(bt_machine *machine, const bt_statement *from, bt_error *error) {
    const bt_title *title = bt_program_title(machine->program, top(machine, 1)->text, error);
    if (!title) return BT_STOP_ERROR;
    drop(machine, 1);
    if (from->kind == BT_IS_JUMP) {
        leave_all(machine, from);
    } else if (machine->now.detours < BT_MAX_DETOURS) {
        bt_push_detour(machine, from);
    } else {
        bt_fail(error, BT_LIMIT, "10,000 detours have not returned; use <<jump>> to loop");
        return BT_STOP_ERROR;
    }
    if (machine->entered.count < MOST_ENTERED) BT_PUSH(machine->entered, title);
    if (!title->chapter) return go(machine, title->entry);
    machine->now.entering = title;
    return BT_STOP_END;
}

static bt_stop come_back(bt_machine *machine, const bt_statement *from) {
    bt_count_visit(machine, from);
    if (!machine->now.detours) return BT_STOP_END;
    const bt_statement *to = bt_detour(machine, --machine->now.detours);
    return go(machine, bt_is_wait(to) ? to->before : to->after);
}

static bt_stop execute(bt_machine *machine, const bt_instruction *at, bt_error *error) {
    switch (at->op) {
    case BT_OP_CONSTANT: push(machine, bt_value_copy(at->value)); break;
    case BT_OP_LOAD: return load(machine, at->variable, error);
    case BT_OP_FRESH:
        push(machine, bt_bool(bt_counter(machine, at->statement->counter) == 0));
        break;
    case BT_OP_GUARD: return evaluate(machine, at->statement->before);
    case BT_OP_CALL: return call(machine, at, error);
    case BT_OP_YIELD:
        if (machine->returns.count == BT_LAST(machine->runs).returns) return BT_STOP_VALUE;
        return go(machine, BT_POP(machine->returns));
    case BT_OP_SKIP:
    case BT_OP_BRANCH: return go(machine, at->target);
    case BT_OP_UNLESS: return pop_truth(machine) ? RUNNING : go(machine, at->target);
    case BT_OP_STORE: bt_slot_write(machine, at->variable->index, BT_POP(machine->stack)); break;
    case BT_OP_DROP: drop(machine, 1); break;
    case BT_OP_COUNT: bt_count(machine, at->statement->counter); break;
    case BT_OP_SHOW: return show(machine, at->statement);
    case BT_OP_OPTION: add_cue(machine, at->statement); break;
    case BT_OP_PROMPT: return prompt(machine);
    case BT_OP_CANDIDATE:
        if (pop_truth(machine)) BT_PUSH(machine->candidates, at->statement);
        break;
    case BT_OP_SELECT: return take_salient(machine);
    case BT_OP_ENTER: return enter(machine, at->statement, error);
    case BT_OP_RETURN: return come_back(machine, at->statement);
    case BT_OP_STOP: leave_all(machine, at->statement); return BT_STOP_END;
    default: {
        uint32_t count = at->op <= BT_OP_NOT ? 1 : 2;
        return replace(machine, count,
                       bt_operate(at->op, top(machine, count), top(machine, 1), error));
    }
    }
    return RUNNING;
}

/* A run with code of its own is in the program's while it works out a smart variable. */
static const bt_instruction *next_instruction(const bt_machine *machine) {
    const bt_run *run = &BT_LAST(machine->runs);
    bool own = run->code && machine->returns.count == run->returns;
    return (own ? run->code : machine->program->code.at) + run->at;
}

static const bt_instruction *last_instruction(const bt_machine *machine) {
    return next_instruction(machine) - 1;
}

/* Ends the innermost run. */
static bt_stop finish(bt_machine *machine, bt_stop stop, bt_error *error) {
    if (stop == BT_STOP_ERROR) bt_error_at(error, &last_instruction(machine)->origin);
    if (stop == BT_STOP_VALUE) machine->result = BT_POP(machine->stack);
    bt_run run = BT_POP(machine->runs);
    drop(machine, machine->stack.count - run.stack);
    machine->returns.count = run.returns;
    if (run.query) {
        if (!run.rolls) machine->now.random = run.random;
        if (machine->runs.count) return stop;
        machine->steps = run.steps;
        machine->work = run.work;
        return stop;
    }
    if (stop != BT_STOP_COMMAND) machine->steps = machine->work = 0;
    if (stop == BT_STOP_ERROR) {
        bt_clear_place(machine);
        machine->now.detours = machine->candidates.count = 0;
    } else {
        machine->now.stop = stop;
    }
    return stop;
}

static bt_stop resume(bt_machine *machine, bt_error *error) {
    bt_stop stop = RUNNING;
    while (stop == RUNNING) {
        const bt_instruction *at = next_instruction(machine);
        if (machine->probe) machine->probe(machine->context, at);
        BT_LAST(machine->runs).at++;
        machine->steps += at->op >= BT_OP_UNLESS;
        if (machine->steps > BT_MAX_STEPS || ++machine->work > MOST_WORK) {
            bt_fail(error, BT_LIMIT, "1,000,000 steps without a line; give this loop a way out");
            return finish(machine, BT_STOP_ERROR, error);
        }
        stop = execute(machine, at, error);
    }
    if (stop == BT_STOP_VALUE) bt_value_clear(&machine->result);
    return stop == BT_STOP_CALL ? stop : finish(machine, stop, error);
}

bt_stop bt_machine_run(bt_machine *machine, bt_run run, bt_error *error) {
    BT_RESERVE(machine->stack, 1); /* so that top() is never of NULL */
    run.stack = machine->stack.count;
    run.returns = machine->returns.count;
    run.random = machine->now.random;
    run.steps = machine->steps;
    run.work = machine->work;
    BT_PUSH(machine->runs, run);
    return resume(machine, error);
}

bool bt_machine_start(bt_machine *machine, const char *title, bt_error *error) {
    const bt_title *found = bt_program_title(machine->program, title, error);
    if (!found || !bt_machine_is_free(machine, error)) return false;
    bt_journal_diverge(&machine->journal);
    bt_clear_place(machine);
    machine->now.detours = 0;
    machine->now.entering = found;
    return true;
}

bt_stop bt_machine_next(bt_machine *machine, bt_error *error) {
    if (!bt_machine_is_free(machine, error)) return BT_STOP_ERROR;
    bt_moment was = machine->now;
    machine->now.repeat = false;
    if (was.repeat || was.stop == BT_STOP_OPTIONS) return was.stop;
    uint32_t at = was.entering ? was.entering->entry
                  : was.again  ? was.again->before
                  : was.past   ? was.past->after
                               : 0;
    if (!at) return BT_STOP_END;
    bt_journal_diverge(&machine->journal);
    bt_clear_place(machine);
    if (was.again && was.again->kind == BT_IS_LINE && !was.entering) machine->now.past = was.past;
    return bt_machine_run(machine, (bt_run){.at = at}, error);
}

bool bt_refuse_option(bt_error *error, uint32_t count) {
    return bt_fail(error, BT_INVALID,
                   "that option cannot be chosen; pick an enabled one from 0 to %u", count - 1);
}

bool bt_machine_choose(bt_machine *machine, uint32_t index, bt_error *error) {
    const bt_cues *cues = &machine->now.cues;
    if (!bt_machine_is_free(machine, error)) return false;
    if (machine->now.stop != BT_STOP_OPTIONS)
        return bt_fail(error, BT_STATE, "there is nothing to choose; wait for options");
    if (index >= cues->count || !cues->at[index].enabled)
        return bt_refuse_option(error, cues->count);
    const bt_statement *option = cues->at[index].statement;
    bt_journal_diverge(&machine->journal);
    bt_count(machine, option->counter);
    bt_clear_place(machine);
    machine->now.past = option;
    return true;
}

bt_function_call bt_machine_call(const bt_machine *machine) {
    const bt_instruction *at = last_instruction(machine);
    return (bt_function_call){at->function->name, top(machine, at->count), at->count};
}

static bool is_waiting(const bt_machine *machine, bt_error *error) {
    return machine->runs.count || bt_fail(error, BT_STATE, "no function was called");
}

bt_stop bt_machine_answer(bt_machine *machine, const bt_value *value, bt_error *error) {
    if (!is_waiting(machine, error)) return BT_STOP_ERROR;
    const bt_instruction *at = last_instruction(machine);
    bt_value_kind wanted = at->function->result;
    if (at[1].op != BT_OP_DROP && (!value->kind || (wanted && wanted != value->kind))) {
        bt_fail(error, BT_SCRIPT, "%s() gave %s%s; make it return a %s", at->function->name,
                value->kind ? "a " : "", bt_kind_name(value->kind),
                wanted ? bt_kind_name(wanted) : "Number, String or Bool");
        return finish(machine, BT_STOP_ERROR, error);
    }
    replace(machine, at->count, bt_value_copy(value));
    return resume(machine, error);
}

bt_stop bt_machine_refuse(bt_machine *machine, const char *reason, bt_error *error) {
    if (!is_waiting(machine, error)) return BT_STOP_ERROR;
    bt_fail(error, BT_SCRIPT, "%s() failed: %s", bt_machine_call(machine).name, reason);
    return finish(machine, BT_STOP_ERROR, error);
}

bt_stop bt_machine_query(bt_machine *machine, const bt_variable *variable, bt_error *error) {
    if (machine->runs.count > BT_MAX_NESTING) {
        bt_fail(error, BT_LIMIT, "%s is read by a function that it calls; break the loop",
                variable->name);
        return BT_STOP_ERROR;
    }
    if (variable->smart)
        return bt_machine_run(machine, (bt_run){.at = variable->code, .query = true}, error);
    bt_value_clear(&machine->result);
    machine->result = bt_value_copy(bt_machine_get(machine, variable));
    return BT_STOP_VALUE;
}
