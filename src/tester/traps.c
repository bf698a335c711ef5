/* A state is free if a leg that escapes can be come to from it, and the rest are trapped. Those that
 * only lead into a trap are not worth a remark, so one is made of each group of stations that
 * trapped states go round in and never leave. */
#include "tester/traps.h"

#include "tester/remarks.h"
#include "tester/stations.h"

static void set_free(bt_tester *t, bt_station *station, bt_states states) {
    bt_states all = bt_states_union(&t->diagram, station->free, states);
    if (all == station->free) return;
    station->free = all;
    station->marked = true;
}

static bt_states trapped_in(bt_tester *t, const bt_station *station) {
    return bt_states_minus(&t->diagram, station->reached, station->free);
}

/* The states, not known to be free, that a leg takes to one of `goals`. */
static bt_states led_by(bt_tester *t, const bt_leg *leg, bt_states goals) {
    bt_diagram *d = &t->diagram;
    bt_states states = bt_states_where(d, trapped_in(t, leg->rule->from), leg->rule->guard);
    return states ? bt_states_before(d, states, leg->shift, goals) : BT_NO_STATES;
}

static void find_free(bt_tester *t) {
    BT_EACH (i, t->stations) {
        bt_station *station = t->stations.at[i];
        if (station->stand.kind == BT_AT_IDLE) set_free(t, station, station->reached);
    }
    BT_EACH (i, t->rules) {
        const bt_move_rule *rule = t->rules.at[i];
        BT_EACH (j, rule->legs)
            if (rule->legs.at[j]->escapes || rule->legs.at[j]->anew)
                set_free(t, rule->from,
                         bt_states_where(&t->diagram, rule->from->reached, rule->guard));
    }
    /* The last that were come to go first, so that most stations are taken only once. */
    for (bool again = true; again && !t->diagram.full;) {
        again = false;
        for (uint32_t i = t->stations.count; i--;) {
            bt_station *station = t->stations.at[i];
            if (!station->marked) continue;
            station->marked = false;
            again = true;
            BT_EACH (j, station->ways_in) {
                const bt_leg *leg = station->ways_in.at[j];
                set_free(t, leg->rule->from, led_by(t, leg, station->free));
            }
        }
    }
}

/* Marks the stations whose trapped states can come to this one. */
static void mark_upstream(bt_tester *t, bt_station *last) {
    bt_stations due = {0};
    BT_PUSH(due, last);
    last->marked = true;
    BT_EACH (i, due) {
        const bt_station *station = due.at[i];
        BT_EACH (j, station->ways_in) {
            const bt_leg *leg = station->ways_in.at[j];
            bt_station *from = leg->rule->from;
            if (from->marked || !led_by(t, leg, trapped_in(t, station))) continue;
            from->marked = true;
            BT_PUSH(due, from);
        }
    }
    BT_FREE(due);
}

static bt_states trapped_on(bt_tester *t, const bt_visit *visit) {
    return bt_states_minus(&t->diagram, visit->states, visit->station->free);
}

static void remark_on(bt_tester *t, uint32_t index) {
    const bt_visit *visit = &t->visits.at[index];
    const bt_station *station = visit->station;
    const char *message =
        station->stand.kind == BT_AT_WAIT
            ? "no way out: a player can be left here with no button that leads to an ending; give "
              "the room one that does"
        : bt_station_asks(station)
            ? "no way out: a player can be left here with no choice that leads to an ending; add "
              "an option that does"
            : "no way out: the story can go round here for ever; give this loop an end";
    bt_remark *remark =
        bt_remark_add(t, BT_REMARK_ERROR, bt_site_of(bt_station_origin(t, station)), "%s", message);
    if (!remark || remark->decisions <= visit->depth) return;
    remark->decisions = visit->depth;
    remark->visit = index;
    bt_states_pick(&t->diagram, trapped_on(t, visit), &t->facts);
    remark->state = bt_terms_of(&t->diagram, &t->facts);
}

/* Each trapped visit that no earlier one has marked marks all that is upstream of it. One of these
 * is then in a group that is never left, unless a later one would mark it. */
static void remark_on_groups(bt_tester *t) {
    bt_indices firsts = {0};
    for (int asking = 1; asking >= 0; asking--)
        BT_EACH (i, t->visits) {
            bt_station *station = t->visits.at[i].station;
            if (station->marked || bt_station_asks(station) != asking) continue;
            if (!trapped_on(t, &t->visits.at[i])) continue;
            BT_PUSH(firsts, i);
            mark_upstream(t, station);
        }
    BT_EACH (i, t->stations) t->stations.at[i]->marked = false;
    while (firsts.count) {
        uint32_t index = BT_POP(firsts);
        bt_station *station = t->visits.at[index].station;
        if (station->marked || station->stand.kind == BT_AT_START) continue;
        remark_on(t, index);
        mark_upstream(t, station);
    }
    BT_FREE(firsts);
}

void bt_traps_find(bt_tester *t) {
    find_free(t);
    if (t->diagram.full) return;
    bt_diagram_unbind(&t->diagram);
    remark_on_groups(t);
}
