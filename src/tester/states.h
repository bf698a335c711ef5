/* Sets of states, as a zero-suppressed decision diagram.
 *
 * A state is a set of facts, with at most one for each slot; a slot with none has the value 0. Sets
 * share their parts, so thirty flags that are free of each other take thirty nodes, and equal sets
 * have equal numbers. Nothing is freed until all is. */
#pragma once

#include "base/array.h"

typedef struct {
    uint32_t slot, value;
} bt_fact;

typedef BT_ARRAY(bt_fact) bt_facts;

typedef uint32_t bt_states;
/* A list of facts, in the order of their slots. Its values may be 0. */
typedef uint32_t bt_terms;

enum { BT_NO_STATES, BT_NO_FACTS }; /* the second is the one state with none, and the empty list */

typedef struct {
    bt_fact fact;
    bt_states with, without;
} bt_fork;

typedef struct {
    BT_ARRAY(bt_fork) forks;
    uint32_t *buckets, bucket_count;
    struct bt_memo *memos; /* recent results; there is one for every few buckets */
    uint64_t work;         /* how many results have been worked out */
    uint32_t depth;
    bool bounded; /* given: there is a limit to its memory */
    bool full;    /* it has met that, and every result since is void */
} bt_diagram;

void bt_diagram_open(bt_diagram *diagram);
/* Lifts the limit, so that the sets which were made before it was met can be used. */
void bt_diagram_unbind(bt_diagram *diagram);
void bt_diagram_free(bt_diagram *diagram);

bt_terms bt_terms_of(bt_diagram *diagram, const bt_facts *facts);
/* One of the states, of which there must be some. */
bt_states bt_states_one(bt_diagram *diagram, bt_states states);
/* Replaces `facts` with those of that one. */
void bt_states_facts(const bt_diagram *diagram, bt_states states, bt_facts *facts);

bt_states bt_states_union(bt_diagram *diagram, bt_states a, bt_states b);
bt_states bt_states_minus(bt_diagram *diagram, bt_states a, bt_states b);
/* Those of which all the terms hold. */
bt_states bt_states_where(bt_diagram *diagram, bt_states states, bt_terms terms);

/* A change of state: the slots of `dropped` become 0, and then those of `given` get its values.
 * Any of the second that may not be 0 is among the first. */
typedef struct {
    bt_terms dropped, given;
} bt_shift;

/* What the states become. */
bt_states bt_states_after(bt_diagram *diagram, bt_states states, bt_shift shift);
/* Those of the states that become one of `goals`. */
bt_states bt_states_before(bt_diagram *diagram, bt_states states, bt_shift shift, bt_states goals);
