#include "tester/path.h"

#include "tester/chance.h"

enum { MOST_SEEDS = 1 << 20 };

static bool is_told_by_words(const bt_leg *leg) {
    return !leg->id && !leg->action && !bt_leg_restarts(leg);
}

/* Moves a state of a visit back by a leg, if the search can have brought it that way. */
static bool step_back_by(bt_tester *t, const bt_leg *leg, uint32_t *index, bt_states *state) {
    bt_diagram *d = &t->diagram;
    const bt_indices *earlier = &leg->rule->from->visits;
    if (!bt_states_where(d, *state, leg->shift.given)) return false;
    for (uint32_t i = earlier->count; i--;) {
        const bt_visit *from = &t->visits.at[earlier->at[i]];
        uint32_t depth = from->depth + (leg->text != NULL), wanted = t->visits.at[*index].depth;
        if (depth < wanted) break;
        if (depth > wanted || earlier->at[i] >= *index) continue;
        bt_states states = bt_states_where(d, from->states, leg->rule->guard);
        states = bt_states_before(d, states, leg->shift, *state);
        if (!states) continue;
        *state = bt_states_one(d, states);
        *index = earlier->at[i];
        return true;
    }
    return false;
}

/* A decision that its words tell is better than a press at some line before it. */
static const bt_leg *step_back(bt_tester *t, uint32_t *index, bt_states *state) {
    const bt_legs *ways = &t->visits.at[*index].station->ways_in;
    for (int is_plain = 1; is_plain >= 0; is_plain--)
        BT_EACH (i, *ways) {
            const bt_leg *leg = ways->at[i];
            if ((leg->text && is_told_by_words(leg)) == is_plain &&
                step_back_by(t, leg, index, state))
                return leg;
        }
    assert(*index == 0);
    return NULL;
}

bt_legs bt_path_to(bt_tester *t, const bt_remark *remark) {
    bt_legs path = {0}, back = {0};
    uint32_t visit = remark->visit;
    bt_states state = remark->state;
    for (const bt_leg *leg; state && (leg = step_back(t, &visit, &state));) BT_PUSH(back, leg);
    while (back.count) BT_PUSH(path, BT_POP(back));
    BT_FREE(back);
    BT_EACH (i, remark->trail) BT_PUSH(path, remark->trail.at[i]);
    if (remark->leg) BT_PUSH(path, remark->leg);
    return path;
}

/* The seed. */

/* A leg with draws, and how many numbers the game has drawn before it. */
typedef struct {
    const bt_leg *leg;
    uint32_t drawn;
    bool is_last;
} gamble;

static bool takes(uint32_t seed, uint32_t drawn, const bt_leg *leg) {
    BT_EACH (i, leg->draws) {
        const bt_draw *draw = &leg->draws.at[i];
        double number = bt_chance_number(seed, (draw->anew ? 0 : drawn) + draw->offset);
        if (number < draw->low || number >= draw->high) return false;
    }
    return true;
}

/* Whether it leaves the game as the other does, and a player none the wiser in replaying it. */
static bool is_as_good(const bt_leg *a, const bt_leg *b) {
    return a->to == b->to && a->shift.dropped == b->shift.dropped &&
           a->shift.given == b->shift.given && a->numbers == b->numbers && a->anew == b->anew &&
           a->lines == b->lines && !a->answers.count && !b->answers.count;
}

static bool wins(uint32_t seed, const gamble *bet) {
    const bt_move_rule *rule = bet->leg->rule;
    BT_EACH (i, rule->legs) {
        const bt_leg *leg = rule->legs.at[i];
        bool will_do = leg == bet->leg || (!bet->is_last && is_as_good(leg, bet->leg));
        if (will_do && takes(seed, bet->drawn, leg)) return true;
    }
    return false;
}

static bool is_sure(const gamble *bet) {
    const bt_move_rule *rule = bet->leg->rule;
    bool sure = !bet->is_last && rule->legs.count > 1;
    BT_EACH (i, rule->legs) sure &= is_as_good(rule->legs.at[i], bet->leg);
    return sure;
}

/* One whose game goes this way, or 0 if any does. Of a way that is too unlikely it gets as many of
 * the last draws as it can, since those are the likeliest to have decided it. */
static uint32_t seed_for(const bt_legs *path) {
    BT_ARRAY(gamble) bets = {0};
    uint32_t drawn = 0, found = 0, most = 0;
    BT_EACH (i, *path) {
        const bt_leg *leg = path->at[i];
        gamble bet = {leg, drawn, i + 1 == path->count};
        if (leg->draws.count && !is_sure(&bet)) BT_PUSH(bets, bet);
        drawn = (leg->anew ? 0 : drawn) + leg->numbers;
    }
    for (uint32_t seed = 1; most < bets.count && seed < MOST_SEEDS; seed++) {
        uint32_t won = 0;
        while (won < bets.count && wins(seed, &bets.at[bets.count - 1 - won])) won++;
        if (won <= most) continue;
        most = won;
        found = seed;
    }
    BT_FREE(bets);
    return found;
}

static void put_decision(const bt_leg *leg, uint32_t lines, bt_wire *wire) {
    if (is_told_by_words(leg)) {
        bt_put_text(wire, leg->text);
        return;
    }
    if (bt_leg_restarts(leg)) {
        bt_put(wire, "{sb}", "restart", true);
        return;
    }
    bt_put(wire, "{ssss", "text", leg->text, leg->id ? "id" : "action",
           leg->id ? leg->id : leg->action);
    if (leg->rule->from->stand.kind == BT_AT_LINE) bt_put(wire, "si", "after", (int)lines);
    bt_put(wire, "}");
}

static void put_steps(const bt_legs *path, uint32_t seed, bool answers, bt_wire *wire) {
    bt_put(wire, "s[", "at");
    if (seed) bt_put(wire, "{si}", "seed", (int)seed);
    uint32_t lines = 0;
    BT_EACH (i, *path) {
        const bt_leg *leg = path->at[i];
        if (leg->text) put_decision(leg, lines, wire);
        lines = (leg->text ? 0 : lines) + leg->lines;
        for (uint32_t j = 0; answers && j < leg->answers.count; j++) {
            bt_put(wire, "{s", "answer");
            bt_value_put(wire, &leg->answers.at[j]);
            bt_put(wire, "}");
        }
    }
    bt_put(wire, "]");
}

void bt_path_put(const bt_legs *path, bt_wire *wire) {
    bool answers = false, is_plain = true;
    bt_put(wire, "s[", "path");
    BT_EACH (i, *path) {
        const bt_leg *leg = path->at[i];
        if (leg->text) bt_put_text(wire, leg->text);
        answers |= leg->answers_matter;
        is_plain &= is_told_by_words(leg);
    }
    bt_put(wire, "]");
    uint32_t seed = seed_for(path);
    if (seed || answers || !is_plain) put_steps(path, seed, answers, wire);
}
