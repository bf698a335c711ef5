#include "tester/search.h"

#include "tester/move.h"

/* States that part at a condition meet again further down the story. Taking the stations in that
 * order lets them go on as one set, which is far smaller than its parts. */
static void enqueue(bt_stations *heap, bt_station *station) {
    uint32_t at = heap->count;
    BT_PUSH(*heap, station);
    for (; at && heap->at[(at - 1) / 2]->order > station->order; at = (at - 1) / 2)
        heap->at[at] = heap->at[(at - 1) / 2];
    heap->at[at] = station;
}

static bt_station *dequeue(bt_stations *heap) {
    bt_station *first = heap->at[0], *last = BT_POP(*heap);
    uint32_t at = 0;
    for (uint32_t child; (child = 2 * at + 1) < heap->count; at = child) {
        if (child + 1 < heap->count && heap->at[child + 1]->order < heap->at[child]->order) child++;
        if (last->order <= heap->at[child]->order) break;
        heap->at[at] = heap->at[child];
    }
    heap->at[at] = last;
    return first;
}

static void arrive(bt_tester *t, bt_station *station, bt_states states) {
    bt_diagram *d = &t->diagram;
    bt_states news = bt_states_minus(d, states, station->reached);
    if (!news) return;
    if (!station->due) enqueue(&t->queue, station);
    station->due = bt_states_union(d, station->due, news);
    station->reached = bt_states_union(d, station->reached, news);
}

void bt_search_begin(bt_tester *t) {
    arrive(t, t->stations.at[0], BT_NO_FACTS);
}

static bool changes_nothing(const bt_leg *leg) {
    return leg->to == leg->rule->from && leg->shift.dropped == BT_NO_FACTS &&
           leg->shift.given == BT_NO_FACTS;
}

/* Takes the states that a rule applies to out of those that are unexplained, and moves them on. */
static void apply(bt_tester *t, const bt_move_rule *rule) {
    bt_diagram *d = &t->diagram;
    bt_states states = bt_states_where(d, t->unexplained, rule->guard);
    t->unexplained = bt_states_minus(d, t->unexplained, states);
    for (uint32_t i = 0; states && i < rule->legs.count; i++) {
        const bt_leg *leg = rule->legs.at[i];
        if (!leg->to || changes_nothing(leg)) continue;
        bt_states after = bt_states_after(d, states, leg->shift);
        if (!leg->text) {
            arrive(t, leg->to, after);
            continue;
        }
        if (!leg->to->later) BT_PUSH(t->next_queue, leg->to);
        leg->to->later = bt_states_union(d, leg->to->later, after);
    }
}

static void learn(bt_tester *t, bt_station *station) {
    t->state = bt_states_one(&t->diagram, t->unexplained);
    if (t->diagram.full) return;
    bt_move_rule *rule = bt_move_play(t, station, t->move - 1);
    if (t->diagram.full) return;
    BT_PUSH(station->rules[t->move - 1], rule);
    BT_EACH (i, rule->legs)
        if (rule->legs.at[i]->to) BT_PUSH(rule->legs.at[i]->to->ways_in, rule->legs.at[i]);
    apply(t, rule);
}

/* The newest rule is the likeliest to apply. */
static void begin_move(bt_tester *t, const bt_visit *visit) {
    uint32_t move = t->move++;
    const bt_move_rules *rules = &visit->station->rules[move];
    if (!bt_move_exists(visit->station, move)) return;
    t->unexplained = visit->states;
    for (uint32_t i = rules->count; t->unexplained && i--;) apply(t, rules->at[i]);
}

static void begin_visit(bt_tester *t, bt_station *station) {
    BT_PUSH(station->visits, t->visits.count);
    BT_PUSH(t->visits, (bt_visit){station, station->due, t->depth});
    station->due = BT_NO_STATES;
    t->move = 0;
    t->memory += 3 * sizeof(bt_visit);
}

static void deepen(bt_tester *t) {
    t->depth++;
    BT_EACH (i, t->next_queue) {
        bt_station *station = t->next_queue.at[i];
        arrive(t, station, station->later);
        station->later = BT_NO_STATES;
    }
    t->next_queue.count = 0;
}

bool bt_search_step(bt_tester *t) {
    const bt_visit *visit = t->visits.count ? &BT_LAST(t->visits) : NULL;
    if (visit && t->unexplained)
        learn(t, visit->station);
    else if (visit && t->move < visit->station->moves)
        begin_move(t, visit);
    else if (t->queue.count)
        begin_visit(t, dequeue(&t->queue));
    else if (t->next_queue.count)
        deepen(t);
    else
        return false;
    return true;
}

void bt_search_free(bt_tester *t) {
    BT_FREE(t->visits);
    BT_FREE(t->queue);
    BT_FREE(t->next_queue);
}
