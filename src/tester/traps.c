/* A state is free if a leg that escapes can be come to from it, and the rest are trapped. Those
 * that only lead into a trap are not worth a remark, so one is made of each group of stations that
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

/* The states, not known to be free, that a leg takes to one of `goals`. Giving the game up is no
 * way out of it. */
static bt_states led_by(bt_tester *t, const bt_leg *leg, bt_states goals) {
    if (bt_leg_restarts(leg)) return BT_NO_STATES;
    bt_diagram *d = &t->diagram;
    bt_states states = bt_states_where(d, trapped_in(t, leg->rule->from), leg->rule->guard);
    return states ? bt_states_before(d, states, leg->shift, goals) : BT_NO_STATES;
}

static bool escapes(const bt_leg *leg) {
    return leg->escapes || (leg->anew && !bt_leg_restarts(leg));
}

static void find_free(bt_tester *t) {
    BT_EACH (i, t->stations) {
        bt_station *station = t->stations.at[i];
        if (station->stand.kind == BT_AT_IDLE) set_free(t, station, station->reached);
    }
    BT_EACH (i, t->rules) {
        const bt_move_rule *rule = t->rules.at[i];
        BT_EACH (j, rule->legs)
            if (escapes(rule->legs.at[j]))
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

/* Those of a station's states in which the story waits for the player to decide. */
static bt_states asking_among(bt_tester *t, const bt_station *station, bt_states states) {
    if (station->stand.kind == BT_AT_OPTIONS || station->stand.kind == BT_AT_WAIT) return states;
    bt_states asking = BT_NO_STATES;
    for (uint32_t move = 0; states && move < station->options; move++)
        BT_EACH (i, station->rules[move]) {
            const bt_move_rule *rule = station->rules[move].at[i];
            if (!rule->legs.at[0]->text) continue;
            bt_states open = bt_states_where(&t->diagram, states, rule->guard);
            asking = bt_states_union(&t->diagram, asking, open);
        }
    return asking;
}

typedef struct {
    uint32_t visit;
    bt_states states;
    bool asks;
} trap;

static const char *message_of(const trap *found, const bt_station *station) {
    if (!found->asks) return "the story can go round here for ever; give this loop an end";
    if (station->stand.kind == BT_AT_WAIT)
        return "a player can be left here with no button that leads to an ending; add one that "
               "does";
    return "a player can be left here with no choice that leads to an ending; add one that does";
}

static void remark_on(bt_tester *t, const trap *found) {
    const bt_visit *visit = &t->visits.at[found->visit];
    bt_site site = bt_site_of(bt_station_origin(t, visit->station));
    bt_remark *remark = bt_remark_add(t, BT_REMARK_ERROR, site, "no way out: %s",
                                      message_of(found, visit->station));
    if (!remark || remark->decisions <= visit->depth) return;
    remark->decisions = visit->depth;
    remark->visit = found->visit;
    remark->state = bt_states_one(&t->diagram, found->states);
}

/* Each trapped visit that no earlier one has marked marks all that is upstream of it; those where
 * the player decides go first. One of these is then in a group that is never left, unless a later
 * one would mark it. */
static void remark_on_groups(bt_tester *t) {
    BT_ARRAY(trap) firsts = {0};
    for (int asks = 1; asks >= 0; asks--)
        BT_EACH (i, t->visits) {
            bt_station *station = t->visits.at[i].station;
            if (station->marked) continue;
            bt_states states = bt_states_minus(&t->diagram, t->visits.at[i].states, station->free);
            if (asks) states = asking_among(t, station, states);
            if (!states) continue;
            BT_PUSH(firsts, (trap){i, states, asks});
            mark_upstream(t, station);
        }
    BT_EACH (i, t->stations) t->stations.at[i]->marked = false;
    while (firsts.count) {
        trap found = BT_POP(firsts);
        bt_station *station = t->visits.at[found.visit].station;
        if (station->marked) continue;
        remark_on(t, &found);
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
