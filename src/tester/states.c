#include "tester/states.h"

/* The forks and their tables then take 220 MB, and the recursion fits a browser engine's stack. */
enum { MOST_FORKS = 1 << 23, MOST_DEPTH = 2500 };
enum { FIRST_BUCKETS = 1 << 10, BUCKETS_A_MEMO = 16 };

typedef enum { UNION = 1, MINUS, WHERE, DROP, GIVE, MATCH } operation;

typedef struct bt_memo {
    operation operation;
    uint32_t a, b, c, result;
} memo;

static uint32_t mix(uint32_t a, uint32_t b, uint32_t c, uint32_t d) {
    uint64_t bits = ((uint64_t)a << 32 | b) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ bits >> 29 ^ ((uint64_t)c << 32 | d)) * 0xBF58476D1CE4E5B9U;
    return (uint32_t)(bits >> 32 ^ bits);
}

static uint32_t *bucket_of(const bt_diagram *d, bt_fork fork) {
    for (uint32_t i = mix(fork.fact.slot, fork.fact.value, fork.with, fork.without);; i++) {
        uint32_t *bucket = &d->buckets[i & (d->bucket_count - 1)];
        const bt_fork *held = &d->forks.at[*bucket];
        if (!*bucket || (held->with == fork.with && held->without == fork.without &&
                         held->fact.slot == fork.fact.slot && held->fact.value == fork.fact.value))
            return bucket;
    }
}

static void make_tables(bt_diagram *d, uint32_t bucket_count) {
    free(d->buckets);
    free(d->memos);
    d->bucket_count = bucket_count;
    d->buckets = bt_alloc(bucket_count * sizeof *d->buckets);
    d->memos = bt_alloc(bucket_count / BUCKETS_A_MEMO * sizeof *d->memos);
    for (uint32_t i = BT_NO_FACTS + 1; i < d->forks.count; i++) *bucket_of(d, d->forks.at[i]) = i;
}

void bt_diagram_open(bt_diagram *d) {
    *d = (bt_diagram){.bounded = true};
    bt_fork end = {.fact.slot = UINT32_MAX}; /* so that both ends come after every fact */
    BT_PUSH(d->forks, end);
    BT_PUSH(d->forks, end);
    make_tables(d, FIRST_BUCKETS);
}

void bt_diagram_unbind(bt_diagram *d) {
    d->bounded = d->full = false;
}

void bt_diagram_free(bt_diagram *d) {
    BT_FREE(d->forks);
    free(d->buckets);
    free(d->memos);
}

static bt_states fork_on(bt_diagram *d, bt_fact fact, bt_states with, bt_states without) {
    if (!with) return without;
    bt_fork fork = {fact, with, without};
    uint32_t *bucket = bucket_of(d, fork);
    if (*bucket) return *bucket;
    d->full |= d->bounded && d->forks.count >= MOST_FORKS;
    if (d->full) return BT_NO_STATES;
    *bucket = d->forks.count;
    BT_PUSH(d->forks, fork);
    if (d->forks.count > d->bucket_count / 2) make_tables(d, d->bucket_count * 2);
    return d->forks.count - 1;
}

bt_terms bt_terms_of(bt_diagram *d, const bt_facts *facts) {
    bt_terms terms = BT_NO_FACTS;
    for (uint32_t i = facts->count; i--;) terms = fork_on(d, facts->at[i], terms, BT_NO_STATES);
    return terms;
}

void bt_states_facts(const bt_diagram *d, bt_states states, bt_facts *facts) {
    assert(states);
    facts->count = 0;
    for (; states != BT_NO_FACTS; states = d->forks.at[states].with)
        BT_PUSH(*facts, d->forks.at[states].fact);
}

bt_states bt_states_one(bt_diagram *d, bt_states states) {
    bt_facts facts = {0};
    bt_states_facts(d, states, &facts);
    bt_states one = bt_terms_of(d, &facts);
    BT_FREE(facts);
    return one;
}

/* A slot's newest value comes first, so a counter that grows adds one fork each time. */
static bool precedes(bt_fact a, bt_fact b) {
    return a.slot != b.slot ? a.slot < b.slot : a.value > b.value;
}

static bt_states apply(bt_diagram *d, operation op, uint32_t a, uint32_t b, uint32_t c);

/* The top of `a` with other sides. Most often they are the same, and that needs no search. */
static bt_states refork(bt_diagram *d, bt_states a, bt_states with, bt_states without) {
    bt_fork top = d->forks.at[a];
    return top.with == with && top.without == without ? a : fork_on(d, top.fact, with, without);
}

/* Forks on the top of `a`, with the same operation on each side. */
static bt_states descend(bt_diagram *d, operation op, bt_states a, uint32_t b, uint32_t c) {
    bt_fork top = d->forks.at[a];
    bt_states with = apply(d, op, top.with, b, c);
    return refork(d, a, with, apply(d, op, top.without, b, c));
}

/* The same where both have one fact on top. */
static bt_states descend_both(bt_diagram *d, operation op, bt_states a, bt_states b, uint32_t c) {
    bt_fork x = d->forks.at[a], y = d->forks.at[b];
    bt_states with = apply(d, op, x.with, y.with, c);
    bt_states without = apply(d, op, x.without, y.without, c);
    return refork(d, with == y.with && without == y.without ? b : a, with, without);
}

static bt_states combine(bt_diagram *d, operation op, bt_states a, bt_states b) {
    bt_fork x = d->forks.at[a], y = d->forks.at[b];
    if (precedes(x.fact, y.fact)) return refork(d, a, x.with, apply(d, op, x.without, b, 0));
    if (!precedes(y.fact, x.fact)) return descend_both(d, op, a, b, 0);
    bt_states rest = apply(d, op, a, y.without, 0);
    return op == UNION ? refork(d, b, y.with, rest) : rest;
}

static bt_states where(bt_diagram *d, bt_states a, bt_terms terms) {
    bt_fork x = d->forks.at[a], term = d->forks.at[terms];
    if (x.fact.slot < term.fact.slot) return descend(d, WHERE, a, terms, 0);
    while (precedes(x.fact, term.fact)) x = d->forks.at[a = x.without];
    if (!term.fact.value) return apply(d, WHERE, a, term.with, 0);
    if (precedes(term.fact, x.fact)) return BT_NO_STATES;
    return refork(d, a, apply(d, WHERE, x.with, term.with, 0), BT_NO_STATES);
}

static bt_terms from_slot(const bt_diagram *d, bt_terms terms, uint32_t slot) {
    while (d->forks.at[terms].fact.slot < slot) terms = d->forks.at[terms].with;
    return terms;
}

static bt_states drop(bt_diagram *d, bt_states a, bt_terms dropped) {
    bt_fork x = d->forks.at[a];
    dropped = from_slot(d, dropped, x.fact.slot);
    if (d->forks.at[dropped].fact.slot != x.fact.slot) return descend(d, DROP, a, dropped, 0);
    bt_states with = apply(d, DROP, x.with, dropped, 0);
    return apply(d, UNION, with, apply(d, DROP, x.without, dropped, 0), 0);
}

/* The states have no facts of these slots yet. */
static bt_states give(bt_diagram *d, bt_states a, bt_terms given) {
    bt_fork term = d->forks.at[given];
    if (d->forks.at[a].fact.slot < term.fact.slot) return descend(d, GIVE, a, given, 0);
    bt_states rest = apply(d, GIVE, a, term.with, 0);
    return term.fact.value ? fork_on(d, term.fact, rest, BT_NO_STATES) : rest;
}

/* Those of `a` that are one of `b` but for the dropped slots. */
static bt_states match(bt_diagram *d, bt_states a, bt_states b, bt_terms dropped) {
    bt_fork x = d->forks.at[a], y = d->forks.at[b];
    if (precedes(y.fact, x.fact)) return apply(d, MATCH, a, y.without, dropped);
    dropped = from_slot(d, dropped, x.fact.slot);
    if (d->forks.at[dropped].fact.slot == x.fact.slot) return descend(d, MATCH, a, b, dropped);
    if (precedes(x.fact, y.fact)) return apply(d, MATCH, x.without, b, dropped);
    return descend_both(d, MATCH, a, b, dropped);
}

/* Gives a result that takes no work, if there is one. */
static bool is_plain(operation op, uint32_t a, uint32_t b, bt_states *result) {
    *result = a;
    switch (op) {
    case UNION: *result = a ? a : b; return !a || !b || a == b;
    case MINUS: *result = a == b ? BT_NO_STATES : a; return !a || !b || a == b;
    case DROP: return a <= BT_NO_FACTS || b == BT_NO_FACTS;
    case MATCH: *result = b ? a : BT_NO_STATES; return !a || !b || (a | b) == BT_NO_FACTS;
    default: return !a || b == BT_NO_FACTS;
    }
}

static bt_states work_out(bt_diagram *d, operation op, uint32_t a, uint32_t b, uint32_t c) {
    switch (op) {
    case WHERE: return where(d, a, b);
    case DROP: return drop(d, a, b);
    case GIVE: return give(d, a, b);
    case MATCH: return match(d, a, b, c);
    default: return combine(d, op, a, b);
    }
}

static memo *memo_of(const bt_diagram *d, uint32_t hash) {
    return &d->memos[hash & (d->bucket_count / BUCKETS_A_MEMO - 1)];
}

static bt_states apply(bt_diagram *d, operation op, uint32_t a, uint32_t b, uint32_t c) {
    bt_states result = BT_NO_STATES;
    d->full |= d->bounded && d->depth == MOST_DEPTH;
    if (d->full || is_plain(op, a, b, &result)) return result;
    uint32_t hash = mix(op, a, b, c);
    const memo *known = memo_of(d, hash);
    if (known->operation == op && known->a == a && known->b == b && known->c == c)
        return known->result;
    d->work++;
    d->depth++;
    result = work_out(d, op, a, b, c);
    d->depth--;
    if (!d->full) *memo_of(d, hash) = (memo){op, a, b, c, result};
    return result;
}

bt_states bt_states_union(bt_diagram *d, bt_states a, bt_states b) {
    return apply(d, UNION, a, b, 0);
}

bt_states bt_states_minus(bt_diagram *d, bt_states a, bt_states b) {
    return apply(d, MINUS, a, b, 0);
}

bt_states bt_states_where(bt_diagram *d, bt_states states, bt_terms terms) {
    return apply(d, WHERE, states, terms, 0);
}

bt_states bt_states_after(bt_diagram *d, bt_states states, bt_shift shift) {
    return apply(d, GIVE, apply(d, DROP, states, shift.dropped, 0), shift.given, 0);
}

bt_states bt_states_before(bt_diagram *d, bt_states states, bt_shift shift, bt_states goals) {
    bt_states wanted = apply(d, DROP, bt_states_where(d, goals, shift.given), shift.given, 0);
    return apply(d, MATCH, states, wanted, shift.dropped);
}
