#include "tester/chance.h"

#include "tester/remarks.h"
#include "yarn/machine/state.h"

#include <math.h>

enum { MOST_WAYS = 10000 }; /* of one move */
/* A draw with more outcomes is cut into slices, and a few of those are tried. */
enum { MOST_OUTCOMES = 100, SLICES = 1000, SLICES_TRIED = 8 };
enum { MOST_GUESSES = 12 };

static double next_number(uint32_t *random) {
    bt_machine spare; /* the rest of it is not read, and zeroing that would take most of the time */
    spare.now.random = *random;
    double number = bt_random(&spare);
    *random = spare.now.random;
    return number;
}

/* The machine's state goes up by the same step at each draw. */
double bt_chance_number(uint32_t seed, uint32_t index) {
    uint32_t step = 0;
    next_number(&step);
    return next_number(&(uint32_t){seed + index * step});
}

uint32_t bt_chance_roll(bt_tester *t, uint32_t count) {
    return (uint32_t)(next_number(&t->random) * count);
}

static uint32_t branch(bt_tester *t, uint32_t count) {
    bt_playing *play = &t->play;
    if (count < 2) return 0;
    if (play->breadth < MOST_WAYS) play->breadth *= count;
    if (t->phase == BT_SAMPLING) return bt_chance_roll(t, count);
    if (play->forks == t->branchings.count) BT_PUSH(t->branchings, (bt_branching){0, count});
    return t->branchings.at[play->forks++].taken % count;
}

bool bt_chance_go_on(bt_tester *t) {
    t->branchings.count = t->play.forks;
    while (t->branchings.count && ++BT_LAST(t->branchings).taken == BT_LAST(t->branchings).count)
        t->branchings.count--;
    if (t->branchings.count && t->play.leg->rule->legs.count >= MOST_WAYS) {
        bt_remark_give_up(t, bt_site_of_play(t), "too many random draws come together here");
        t->branchings.count = 0;
    }
    return t->branchings.count;
}

/* Draws. */

static void require(bt_leg *leg, uint32_t offset, double low, double high) {
    BT_PUSH(leg->draws, (bt_draw){offset, leg->anew, low, high});
}

static double outcomes_of(const bt_machine *machine, const bt_instruction *call) {
    const bt_value *arguments = machine->stack.at + machine->stack.count - call->count;
    if (bt_code_calls(call, BT_FN_DICE)) return fabs(floor(arguments->number));
    if (!bt_code_calls(call, BT_FN_RANDOM_RANGE)) return INFINITY;
    return fabs(floor(arguments[1].number) - ceil(arguments->number) + 1);
}

/* The first, the last, and some between. What the others lead to may be a way out. */
static uint32_t sample_slice(bt_tester *t, const bt_instruction *call, uint32_t slices) {
    bt_remark_add(t, BT_REMARK_DOUBT, bt_site_of(&call->origin),
                  "%s() has too many outcomes here to try them all", call->function->name);
    t->play.leg->escapes = t->wants_sample = true;
    if (t->phase == BT_SAMPLING) return bt_chance_roll(t, slices);
    return branch(t, SLICES_TRIED) * (slices - 1) / (SLICES_TRIED - 1);
}

void bt_chance_draw(bt_tester *t, const bt_instruction *call, bool matters) {
    bt_leg *leg = t->play.leg;
    uint32_t offset = leg->numbers++;
    double outcomes = outcomes_of(t->machine, call);
    if (!matters || !(outcomes > 1)) return;
    uint32_t slices = outcomes < SLICES ? (uint32_t)outcomes : SLICES;
    uint32_t slice = slices <= MOST_OUTCOMES ? branch(t, slices) : sample_slice(t, call, slices);
    double low = (double)slice / slices, high = (slice + 1.0) / slices;
    require(leg, offset, low, high);
    for (uint32_t random = 0;;) {
        t->machine->now.random = random;
        double number = next_number(&random);
        if (number >= low && number < high) return;
    }
}

/* What the machine would choose among some candidates, and how many numbers it would draw. */
static const bt_statement *try_choosing(const bt_machine *machine, const bt_statement **candidates,
                                        uint32_t count, uint32_t *drawn) {
    bt_machine trial = *machine;
    trial.candidates.at = candidates;
    trial.candidates.count = count;
    const bt_statement *chosen = bt_select(&trial);
    *drawn = 0;
    for (uint32_t random = machine->now.random; random != trial.now.random; ++*drawn)
        next_number(&random);
    return chosen;
}

/* The best tie, and each after the first draws to take the lead: the nth has one chance in n. */
void bt_chance_choose_member(bt_tester *t) {
    bt_machine *machine = t->machine;
    const bt_statement **all = machine->candidates.at;
    uint32_t count = machine->candidates.count, drawn = 0, tied = 0;
    const bt_statement *best = try_choosing(machine, all, count, &drawn);
    BT_ARRAY(const bt_statement *) ties = {0};
    for (uint32_t i = 0; i < count; i++) {
        try_choosing(machine, (const bt_statement *[]){best, all[i]}, 2, &tied);
        if (tied || all[i] == best) BT_PUSH(ties, all[i]);
    }
    uint32_t winner = branch(t, ties.count);
    bt_leg *leg = t->play.leg;
    leg->numbers += drawn;
    for (uint32_t i = winner ? winner : 1; i < ties.count; i++) {
        double chance = 1.0 / (i + 1);
        require(leg, leg->numbers - (ties.count - i), i == winner ? 0 : chance,
                i == winner ? chance : 1);
    }
    while (ties.count && try_choosing(machine, all, count, &drawn) != ties.at[winner])
        machine->now.random++;
    BT_FREE(ties);
}

/* Guesses. */

typedef struct {
    bt_value values[MOST_GUESSES];
    uint32_t count;
} guesses;

static void add_guess(guesses *all, bt_value value) {
    for (uint32_t i = 0; i < all->count; i++)
        if (bt_value_equal(&all->values[i], &value)) return;
    if (all->count < MOST_GUESSES) all->values[all->count++] = value;
}

/* The constants of the expression around `use`, and for a number those on either side. */
static void add_constants(guesses *all, const bt_instruction *use) {
    while (bt_code_computes(use - 1)) use--;
    for (; bt_code_computes(use); use++) {
        if (use->op != BT_OP_CONSTANT || use->value->kind != all->values->kind) continue;
        add_guess(all, *use->value);
        if (use->value->kind != BT_NUMBER) continue;
        add_guess(all, bt_number(use->value->number + 1));
        add_guess(all, bt_number(use->value->number - 1));
    }
}

bt_value bt_chance_guess_result(bt_tester *t, const bt_instruction *call) {
    bt_value_kind kind = call->function->signature ? BT_BOOL : call->function->result;
    guesses all = {0};
    if (kind == BT_BOOL) {
        add_guess(&all, bt_bool(true));
        add_guess(&all, bt_bool(false));
    } else {
        add_guess(&all, kind == BT_STRING ? (bt_value){BT_STRING, .text = ""} : bt_number(1));
    }
    if (!t->play.noting) return all.values[0];
    const bt_run *run = &BT_LAST(t->machine->runs);
    if (run->query && !run->rolls) return all.values[0];

    const char *name = call->function->name;
    bt_remark_add(t, BT_REMARK_DOUBT, run->code ? bt_site_of_play(t) : bt_site_of(&call->origin),
                  "what %s() %s is not known here, so it is guessed", name,
                  call[1].op == BT_OP_DROP ? "does" : "gives");
    t->play.leg->escapes = true;
    if (call[1].op == BT_OP_DROP) return all.values[0];
    if (!t->play.leg->guess) t->play.leg->guess = name;
    if (!run->code) add_constants(&all, call);
    return all.values[branch(t, all.count)];
}

bt_value bt_chance_guess_answer(bt_tester *t, const bt_variable *variable) {
    guesses all = {.values = {*bt_machine_get(t->machine, variable)}, .count = 1};
    BT_EACH (i, t->program->code) {
        const bt_instruction *at = &t->program->code.at[i];
        if (at->op == BT_OP_LOAD && at->variable == variable && t->relevance.matters[i])
            add_constants(&all, at);
    }
    bool is_text = all.values->kind == BT_STRING;
    add_guess(&all, is_text ? (bt_value){BT_STRING, .text = "Anything"} : bt_number(0));
    /* A player cannot leave the field empty. */
    uint32_t kept = 0;
    for (uint32_t i = 0; i < all.count; i++)
        if (!is_text || all.values[i].kind != BT_STRING || *all.values[i].text)
            all.values[kept++] = all.values[i];
    return all.values[branch(t, kept)];
}
