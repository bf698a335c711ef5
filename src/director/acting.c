#include "director/acting.h"

#include "director/flow.h"

/* An action is far dearer than a step of the machine, so a loop of them is stopped sooner, and lets
 * the browser draw now and then on its way there. */
enum { MOST_INSTANT = 10000, BETWEEN_BREATHS = 250, INSTANT = 16 };

typedef enum { ONCE, STAYS, LEAVES } manner;

static manner manner_of(const bt_span *action) {
    static const struct {
        const char *name;
        manner manner;
    } verbs[] = {
#define BT_VERB(code, name, arguments, usage, run, manner) {name, manner},
#include "base/actions.def"
#undef BT_VERB
    };
    for (size_t i = 0; i < BT_COUNT(verbs); i++)
        if (bt_equal_folded(verbs[i].name, action->name)) return verbs[i].manner;
    return ONCE;
}

/* Counting from the end keeps the place when a translation or an edit adds one earlier. */
const bt_span *bt_acting_next(bt_director *d) {
    const bt_span *next = NULL;
    uint32_t count = 0;
    for (uint32_t i = d->line.spans.count; i-- && count < d->acting.left;)
        if (d->line.spans.at[i].action) next = &d->line.spans.at[i], count++;
    d->acting.left = count;
    return next && d->phase == BT_READING && manner_of(next) == LEAVES ? NULL : next;
}

bool bt_acting_begin(bt_director *d, const bt_span *action, bt_wire *wire) {
    bt_acting *acting = &d->acting;
    const bt_origin *origin = &d->cue.statement->origin;
    if (acting->instant >= MOST_INSTANT) {
        bt_fail(&d->error, BT_LIMIT, "10,000 actions without a line; give this loop a way out");
        bt_error_at(&d->error, origin);
        bt_flow_drop(d, BT_IDLE);
        bt_flow_arrive(d, BT_STOP_ERROR);
        acting->instant = 0;
        return false;
    }
    if (acting->instant % BETWEEN_BREATHS == BETWEEN_BREATHS - 1) {
        acting->instant++;
        d->wake = d->time;
        return false;
    }
    acting->left--;
    acting->instant++;
    acting->busy = true;
    acting->repeatable = manner_of(action) != ONCE;
    acting->began = d->now;
    bt_put(wire, "iijb[issiii]", BT_NOTE_ACT, ++acting->token, action->action,
           d->settings.skip || d->reveal.hurried, 0, "", origin->file, origin->line,
           bt_origin_column(origin), 0);
    return true;
}

void bt_acting_end(bt_director *d, uint32_t token) {
    if (!d->acting.busy || token != d->acting.token) return;
    d->acting.busy = false;
    if (d->acting.instant && d->now - d->acting.began >= INSTANT) d->acting.instant--;
    if (d->reveal.at < d->time) d->reveal.at = d->time;
}

uint32_t bt_acting_unfinished(const bt_director *d) {
    return d->acting.left + (d->acting.busy && d->acting.repeatable);
}
