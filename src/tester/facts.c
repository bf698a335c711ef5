#include "tester/facts.h"

#include "tester/remarks.h"
#include "yarn/machine/state.h"

#include <math.h>
#include <string.h>

/* A slot is taken to have no bound past so many values: more while the search has been cheap. */
enum { MOST_VALUES = 256, MOST_CHEAP_VALUES = 1024, CHEAP = 20000000, MOST_LEAD = 8 };
enum { MOST_BREADTH = 1 << 16 };

typedef struct bt_known_values {
    BT_ARRAY(bt_value) list; /* from the one numbered 1 */
} known_values;

void bt_facts_open(bt_tester *t) {
    uint32_t count = t->relevance.tracked.count + 1;
    t->values = bt_arena_alloc(&t->arena, count * sizeof *t->values);
    t->before = bt_arena_alloc(&t->arena, count * sizeof *t->before);
    t->read = bt_bits_new(t);
    t->written = bt_bits_new(t);
}

void bt_facts_free(bt_tester *t) {
    BT_EACH (i, t->relevance.tracked) {
        BT_EACH (j, t->values[i].list) bt_value_clear(&t->values[i].list.at[j]);
        BT_FREE(t->values[i].list);
    }
    BT_FREE(t->facts);
}

/* Whose words a text is does not change what happens. */
static bool is_same(const bt_value *a, const bt_value *b) {
    bool same_number = a->number == b->number || (isnan(a->number) && isnan(b->number));
    return a->kind == b->kind && same_number && bt_equal(a->text, b->text);
}

/* Borrows its text. */
static bt_value value_numbered(const bt_tester *t, uint32_t number, uint32_t value) {
    if (!value) return (bt_value){0};
    return t->relevance.tracked.at[number].variable ? t->values[number].list.at[value - 1]
                                                    : bt_number(value);
}

/* No counter has the number 0, so the tester can keep a mark in its slot, which a reset wipes. */
static uint32_t marked_slot(const bt_tester *t) {
    return bt_counter_slot(t->machine, 0);
}

void bt_facts_impose(bt_tester *t, const bt_facts *state) {
    memset(t->before, 0, t->relevance.tracked.count * sizeof *t->before);
    memset(t->written, 0, t->liveness.words * sizeof *t->written);
    BT_EACH (i, *state) t->before[state->at[i].slot] = state->at[i].value;
    for (uint32_t slot = 0; slot < t->relevance.slot_count; slot++) {
        uint32_t number = t->relevance.numbers[slot];
        const bt_value *held = &t->machine->slots.at[slot].value;
        uint32_t wanted = number == BT_UNTRACKED ? 0 : t->before[number];
        if (!wanted && !held->kind) continue;
        bt_value value = value_numbered(t, number, wanted);
        if (!is_same(held, &value)) bt_slot_write(t->machine, slot, bt_value_copy(&value));
    }
    bt_slot_write(t->machine, marked_slot(t), bt_number(1));
}

bool bt_facts_is_news(const bt_tester *t, uint32_t slot) {
    uint32_t number = t->relevance.numbers[slot];
    return number != BT_UNTRACKED && !bt_bits_have(t->written, number) &&
           !bt_bits_have(t->read, number);
}

void bt_facts_read(bt_tester *t, uint32_t slot) {
    if (!bt_facts_is_news(t, slot)) return;
    uint32_t number = t->relevance.numbers[slot], others = t->values[number].list.count;
    bt_bits_add(t->read, number);
    if (t->play.breadth < MOST_BREADTH) t->play.breadth *= others ? others + 1 : 2;
}

void bt_facts_write(bt_tester *t, uint32_t slot) {
    uint32_t number = t->relevance.numbers[slot];
    if (number != BT_UNTRACKED) bt_bits_add(t->written, number);
}

void bt_facts_choose_member(bt_tester *t, uint32_t slot) {
    uint32_t first = t->relevance.numbers[slot], number = first;
    do {
        const bt_tracked *member = &t->relevance.tracked.at[number];
        bt_facts_read(t, member->slot);
        bt_facts_write(t, member->slot);
        number = member->next_member;
    } while (number != first);
}

void bt_facts_notice_reset(bt_tester *t) {
    if (t->machine->slots.at[marked_slot(t)].value.kind) return;
    bt_slot_write(t->machine, marked_slot(t), bt_number(1));
    for (uint32_t i = t->relevance.persistent; i < t->relevance.tracked.count; i++)
        bt_bits_add(t->written, i);
    t->play.leg->anew = true;
    t->play.leg->numbers = 0;
}

static uint32_t count_in(const bt_tester *t, const bt_tracked *tracked) {
    return (uint32_t)t->machine->slots.at[tracked->slot].value.number;
}

/* Beside a member that is taken only at 0, it also tells whether the others are there. */
static uint32_t count_in_group(const bt_tester *t, const bt_tracked *own) {
    if (own->once) return count_in(t, own);
    uint32_t least = UINT32_MAX, base = 0;
    const bt_tracked *member = own;
    do {
        if (member->once)
            base = 1;
        else if (count_in(t, member) < least)
            least = count_in(t, member);
        member = &t->relevance.tracked.at[member->next_member];
    } while (member != own);
    return count_in(t, own) - (least > base ? least - base : 0);
}

static uint32_t present_value(bt_tester *t, uint32_t number) {
    const bt_tracked *tracked = &t->relevance.tracked.at[number];
    if (tracked->member) return count_in_group(t, tracked);
    if (!tracked->variable)
        return count_in(t, tracked) < tracked->cap ? count_in(t, tracked) : tracked->cap;
    const bt_value *value = bt_machine_get(t->machine, tracked->variable);
    if (is_same(value, &tracked->variable->initial)) return 0;
    known_values *known = &t->values[number];
    for (uint32_t i = known->list.count; i; i--)
        if (is_same(value, &known->list.at[i - 1])) return i;
    BT_PUSH(known->list, bt_value_copy(value));
    t->memory += value->text ? strlen(value->text) : 0;
    return known->list.count;
}

/* Counting, Set and Ask write with no instruction to say so. A count that only tells whether it is
 * 0 does not depend on what it was. */
static void notice_change(bt_tester *t, uint32_t number) {
    const bt_tracked *tracked = &t->relevance.tracked.at[number];
    bt_value was = value_numbered(t, number, t->before[number]);
    if (is_same(&t->machine->slots.at[tracked->slot].value, &was)) return;
    if (tracked->cap != 1) bt_facts_read(t, tracked->slot);
    bt_facts_write(t, tracked->slot);
}

static bool is_bounded(bt_tester *t, const bt_tracked *tracked, uint32_t value) {
    uint32_t most = bt_tester_effort(t) < CHEAP ? MOST_CHEAP_VALUES : MOST_VALUES;
    if (t->phase == BT_SAMPLING || value <= (tracked->member ? MOST_LEAD : most)) return true;
    if (tracked->member) {
        bt_remark_give_up(t, bt_site_of(&tracked->member->origin),
                          "this can be taken more often than the rest of its group without bound");
    } else if (tracked->variable) {
        const bt_variable *variable = tracked->variable;
        char *reason =
            bt_format("%s takes too many values to try, and may have no bound", variable->name);
        bt_remark_give_up(
            t, variable->origin.at ? bt_site_of(&variable->origin) : bt_site_of_play(t), reason);
        free(reason);
    } else {
        bt_remark_give_up(t, bt_site_of_play(t), "a count of visits that is read has no bound");
    }
    return false;
}

void bt_facts_arrive(bt_tester *t, bt_station *station) {
    bt_facts_notice_reset(t);
    bt_facts dropped = {0}, given = {0};
    bool bounded = true;
    for (uint32_t i = 0; bounded && i < t->relevance.tracked.count; i++) {
        bool is_live = bt_bits_have(station->live, i);
        if (is_live) notice_change(t, i);
        if (is_live && !bt_bits_have(t->written, i)) continue;
        uint32_t value = is_live ? present_value(t, i) : 0;
        /* The guard has it at that value already. */
        if (is_live && bt_bits_have(t->read, i) && value == t->before[i]) continue;
        if (bt_bits_have(t->play.from->live, i)) BT_PUSH(dropped, (bt_fact){i, 0});
        if (!is_live) continue;
        BT_PUSH(given, (bt_fact){i, value});
        bounded = is_bounded(t, &t->relevance.tracked.at[i], value);
    }
    if (bounded) {
        t->play.leg->to = station;
        t->play.leg->shift =
            (bt_shift){bt_terms_of(&t->diagram, &dropped), bt_terms_of(&t->diagram, &given)};
    }
    t->play.over = true;
    BT_FREE(dropped);
    BT_FREE(given);
}

bt_shift bt_facts_restart(bt_tester *t, const bt_station *from) {
    bt_facts dropped = {0};
    for (uint32_t i = t->relevance.persistent; i < t->relevance.tracked.count; i++)
        if (bt_bits_have(from->live, i)) BT_PUSH(dropped, (bt_fact){i, 0});
    bt_shift shift = {bt_terms_of(&t->diagram, &dropped), BT_NO_FACTS};
    BT_FREE(dropped);
    return shift;
}

bt_terms bt_facts_take_guard(bt_tester *t) {
    bt_facts read = {0};
    BT_EACH (i, t->relevance.tracked)
        if (bt_bits_have(t->read, i)) BT_PUSH(read, (bt_fact){i, t->before[i]});
    memset(t->read, 0, t->liveness.words * sizeof *t->read);
    bt_terms guard = bt_terms_of(&t->diagram, &read);
    BT_FREE(read);
    return guard;
}
