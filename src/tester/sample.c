#include "tester/sample.h"

#include "tester/chance.h"
#include "tester/move.h"

/* The sample ends after so many plays with nothing new, and a game after a part of that. */
enum { LEAST_PATIENCE = 400, PATIENCE_A_LINE = 20, MOST_PATIENCE = 100000, GAMES = 4 };

static uint32_t patience(const bt_tester *t) {
    uint32_t plays = LEAST_PATIENCE + PATIENCE_A_LINE * t->lines;
    return plays < MOST_PATIENCE ? plays : MOST_PATIENCE;
}

static void begin_game(bt_tester *t) {
    t->trail.count = t->depth = 0;
    t->state = BT_NO_FACTS;
}

void bt_sample_begin(bt_tester *t) {
    t->phase = BT_SAMPLING;
    t->last_news = t->plays;
    begin_game(t);
}

/* Tries the station's moves in a random order. NULL if none leads on. */
static const bt_leg *move_on(bt_tester *t, bt_station *station) {
    bt_indices moves = {0};
    /* A game that was started again at every few moves would never get far. */
    uint32_t count = station->moves - (station->restarts && station->stand.kind != BT_AT_IDLE);
    for (uint32_t i = 0; i < count; i++)
        if (bt_move_exists(station, i)) BT_PUSH(moves, i);
    const bt_leg *leg = NULL;
    while (moves.count && !(leg && (leg->to || leg->escapes))) {
        uint32_t *move = &moves.at[bt_chance_roll(t, moves.count)];
        leg = bt_move_play(t, station, *move)->legs.at[0];
        uint32_t last = BT_POP(moves);
        *move = last;
    }
    BT_FREE(moves);
    return leg && leg->to ? leg : NULL;
}

bool bt_sample_step(bt_tester *t) {
    const bt_leg *leg = move_on(t, t->trail.count ? BT_LAST(t->trail)->to : t->stations.at[0]);
    uint32_t stale = t->plays - t->last_news, longest = patience(t) / GAMES;
    if (leg && (t->trail.count < longest || stale < longest)) {
        BT_PUSH(t->trail, leg);
        t->depth += leg->text != NULL;
        t->state = bt_states_after(&t->diagram, t->state, leg->shift);
    } else {
        begin_game(t);
    }
    return stale < patience(t);
}
