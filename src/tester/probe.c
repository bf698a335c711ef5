#include "tester/probe.h"

#include "base/limits.h"
#include "tester/chance.h"
#include "tester/facts.h"
#include "tester/remarks.h"
#include "tester/stations.h"
#include "tester/tableaus.h"
#include "yarn/machine/state.h"

/* A play ends at this breadth: between two statements, and inside an expression. */
enum { BROAD = 8, VERY_BROAD = 64 };
enum { MOST_COMMANDS = 64, MOST_STEPS = 50 * BT_MAX_STEPS };

#define NO_SLOT UINT32_MAX

void bt_probe_reach(bt_tester *t, const bt_statement *statement) {
    if (t->reached[statement->index]) return;
    t->reached[statement->index] = true;
    t->lines_reached++;
    t->last_news = t->plays;
}

static void halt(bt_tester *t) {
    t->play.over = t->play.halted = true;
    t->machine->steps = BT_MAX_STEPS + 1;
}

/* Lists of options. */

/* What the condition and the values of the option at `at` read. The caller frees its slots. */
static bt_reads reads_of_option(const bt_program *program, uint32_t at) {
    BT_ARRAY(bt_instruction) code = {0};
    bool may_fail = false;
    for (; bt_code_computes(&program->code.at[at]); at++) {
        may_fail |= bt_code_may_fail(&program->code.at[at]);
        BT_PUSH(code, program->code.at[at]);
    }
    BT_PUSH(code, (bt_instruction){.op = BT_OP_YIELD});
    bt_reads reads = bt_reads_of(code.at, program);
    reads.outside |= may_fail;
    BT_FREE(code);
    return reads;
}

/* How many there are; or 0 if one cannot be worked out apart from the others. */
static uint32_t count_options(const bt_program *program, uint32_t at) {
    uint32_t count = 0;
    for (; program->code.at[at].op != BT_OP_PROMPT; at = bt_code_next_option(program, at)) {
        bt_reads reads = reads_of_option(program, at);
        BT_FREE(reads.slots);
        if (reads.outside || reads.random || reads.numerals) return 0;
        count++;
    }
    return count;
}

static bool is_any_open(const bt_machine *machine) {
    BT_EACH (i, machine->now.cues)
        if (machine->now.cues.at[i].enabled) return true;
    return false;
}

/* The station's options have been worked out. Taking one depends only on that one; finding all
 * closed, on each up to the first that is open. */
static void begin_at_options(bt_tester *t) {
    bt_playing *play = &t->play;
    const bt_cues *cues = &t->machine->now.cues;
    bool closes = play->move == cues->count;
    uint32_t at = play->from->stand.at;
    BT_EACH (i, *cues) {
        bt_reads reads =
            closes || i == play->move ? reads_of_option(t->program, at) : (bt_reads){0};
        BT_EACH (j, reads.slots) bt_facts_read(t, reads.slots.at[j]);
        BT_FREE(reads.slots);
        if (closes && cues->at[i].enabled) break;
        at = bt_code_next_option(t->program, at);
    }
    if (closes ? is_any_open(t->machine) : !cues->at[play->move].enabled)
        halt(t);
    else
        play->noting = closes;
}

/* Any instruction. */

static uint32_t slot_read_by(const bt_tester *t, const bt_instruction *at) {
    const bt_machine *machine = t->machine;
    if (at->op == BT_OP_LOAD) return at->variable->index;
    if (at->op == BT_OP_FRESH) return bt_counter_slot(machine, at->statement->counter);
    if (!bt_code_calls(at, BT_FN_VISITED) && !bt_code_calls(at, BT_FN_VISITED_COUNT))
        return NO_SLOT;
    const bt_title *title = bt_table_get(&t->program->titles_by_name, BT_LAST(machine->stack).text);
    return title ? bt_counter_slot(machine, title->counter) : NO_SLOT;
}

static bool branches(const bt_instruction *at) {
    return bt_code_draws(at) || bt_code_calls_host(at) || bt_code_calls(at, BT_FN_SEEN);
}

static bool should_end(bt_tester *t, uint32_t index, uint32_t slot) {
    const bt_playing *play = &t->play;
    const bt_machine *machine = t->machine;
    if (!play->steps || machine->returns.count || machine->candidates.count ||
        machine->now.cues.count)
        return false;
    bool widens =
        t->relevance.matters[index] &&
        (slot == NO_SLOT ? branches(&t->program->code.at[index]) : bt_facts_is_news(t, slot));
    bool has_shown = play->has_shown || play->commands >= MOST_COMMANDS;
    bool is_large = machine->stack.count ? play->breadth >= VERY_BROAD
                                         : play->breadth >= BROAD || play->has_shown;
    bool is_due = (widens && is_large) || (t->joins[index] && has_shown) ||
                  (t->prompts[index] && !bt_tableau_can_interrupt(t));
    return is_due && bt_backstage_is_still(t->player);
}

static void follow_story(bt_tester *t, const bt_instruction *at) {
    bt_machine *machine = t->machine;
    switch (at->op) {
    case BT_OP_STORE: bt_facts_write(t, at->variable->index); break;
    case BT_OP_SHOW:
        t->play.has_shown |= at->statement->kind == BT_IS_LINE;
        t->play.commands += at->statement->kind == BT_IS_COMMAND;
        if (at->statement->kind == BT_IS_LINE) bt_probe_reach(t, at->statement);
        t->play.statement = at->statement;
        break;
    case BT_OP_PROMPT:
        if (is_any_open(machine)) break;
        bt_remark_on_play(t, BT_REMARK_WARNING, bt_site_of(&at->origin),
                          "every option here can be closed at once, and the story then goes on "
                          "with no choice; if that is not meant, add one with no condition");
        break;
    case BT_OP_SELECT:
        if (!machine->candidates.count) break;
        bt_facts_choose_member(t, bt_counter_slot(machine, machine->candidates.at[0]->counter));
        bt_chance_choose_member(t);
        break;
    case BT_OP_STOP: t->reached[at->statement->index] = true; /* fall through */
    case BT_OP_ENTER:
    case BT_OP_RETURN:
        if (at->statement) t->play.statement = at->statement;
        break;
    default: break;
    }
    if (t->play.statement) t->reached[t->play.statement->node->first] = true;
}

/* A scene looks at its expressions whenever they may have changed. Those that decide what can be
 * pressed are read by the move of that button. Any other is part of the play only if it can be an
 * error: by a conversion, or by naming a file. */
static bool can_look_fail(const bt_instruction *code) {
    for (; code && bt_code_computes(code); code++) {
        const bt_value *value = code->op == BT_OP_CONSTANT ? code->value
                                : code->op == BT_OP_LOAD   ? &code->variable->initial
                                                           : NULL;
        if (bt_code_may_fail(code) || (value && value->text)) return true;
    }
    return false;
}

static void follow_expression(bt_tester *t, const bt_run *run, const bt_instruction *at) {
    if (!run->rolls && !can_look_fail(run->code)) return;
    uint32_t slot = slot_read_by(t, at);
    if (slot != NO_SLOT) bt_facts_read(t, slot);
    if (run->rolls && bt_code_draws(at)) bt_chance_draw(t, at, true);
}

static void follow_code(bt_tester *t, const bt_instruction *at) {
    uint32_t index = (uint32_t)(at - t->program->code.at);
    bool matters = t->relevance.matters[index];
    uint32_t slot = matters ? slot_read_by(t, at) : NO_SLOT;
    if (should_end(t, index, slot)) {
        bt_station_arrive(t, BT_AT_CODE);
    } else if (++t->play.steps == MOST_STEPS) {
        bt_remark_give_up(t, bt_site_of(&at->origin), "the story never comes to rest here");
    }
    if (t->play.over) {
        halt(t);
        return;
    }
    if (slot != NO_SLOT) bt_facts_read(t, slot);
    if (bt_code_draws(at)) bt_chance_draw(t, at, matters);
    follow_story(t, at);
}

static void probe(void *context, const bt_instruction *at) {
    bt_tester *t = context;
    bt_playing *play = &t->play;
    const bt_run *run = &BT_LAST(t->machine->runs);
    play->last = at;
    if (play->over && !run->query) {
        halt(t);
        return;
    }
    if (!run->query) {
        for (uint32_t i = 0; play->stack_due && i < play->from->stand.stack.count; i++)
            BT_PUSH(t->machine->stack, bt_value_copy(&play->from->stand.stack.at[i]));
        play->stack_due = false;
        if (at->op == BT_OP_OPTION) t->offered[at->statement->index] = true;
        if (at->op == BT_OP_PROMPT && !play->noting) begin_at_options(t);
    }
    if (!play->noting) return;
    bt_facts_notice_reset(t);
    if (run->query)
        follow_expression(t, run, at);
    else
        follow_code(t, at);
}

/* What a player has seen in other games may be anything. */
static bool has_seen(const void *context, const char *path) {
    bt_tester *t = (bt_tester *)context;
    (void)path;
    return bt_chance_guess_result(t, t->play.last).number != 0;
}

void bt_probe_attach(bt_tester *t) {
    const bt_program *program = t->program;
    t->joins = bt_arena_alloc(&t->arena, program->code.count + 1);
    t->prompts = bt_arena_alloc(&t->arena, (program->code.count + 1) * sizeof *t->prompts);
    t->reached = bt_arena_alloc(&t->arena, program->statements.count + 1);
    t->offered = bt_arena_alloc(&t->arena, program->statements.count + 1);
    BT_EACH (i, program->titles) t->joins[program->titles.at[i]->entry] = true;
    BT_EACH (i, program->code) {
        const bt_instruction *at = &program->code.at[i];
        if (at->op == BT_OP_BRANCH || at->op == BT_OP_UNLESS) t->joins[at->target] = true;
        if (at->op == BT_OP_OPTION && bt_code_taker(&program->code.at[at->statement->before]) == at)
            t->prompts[at->statement->before] = count_options(program, at->statement->before);
    }
    BT_EACH (i, program->statements) {
        bt_statement_kind kind = program->statements.at[i]->kind;
        t->lines += kind == BT_IS_LINE || kind == BT_IS_OPTION;
    }
    t->machine->probe = probe;
    t->machine->has_seen = has_seen;
    t->machine->context = t;
}
