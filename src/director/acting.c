#include "director/acting.h"

#include "action/declaration.h"
#include "director/flow.h"

/* An action is far dearer than a step of the machine, so a loop of them is stopped sooner, and lets
 * the browser draw now and then on its way there. */
enum { MOST_INSTANT = 10000, BETWEEN_BREATHS = 250, INSTANT = 16 };

static bt_manner manner_of(const bt_span *action) {
    const bt_declaration *declaration = bt_declaration_named(action->name);
    return declaration ? declaration->manner : BT_ONCE;
}

/* Counting from the end keeps the place when a translation or an edit adds one earlier. */
const bt_span *bt_acting_next(bt_director *d) {
    const bt_span *next = NULL;
    uint32_t count = 0;
    for (uint32_t i = d->line.spans.count; i-- && count < d->acting.left;)
        if (d->line.spans.at[i].action.name) next = &d->line.spans.at[i], count++;
    d->acting.left = count;
    return next && d->phase == BT_READING && manner_of(next) == BT_LEAVES ? NULL : next;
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
    acting->repeatable = manner_of(action) != BT_ONCE;
    acting->began = d->now;
    bt_json *words = bt_action_words(&action->action);
    bt_put(wire, "iijb[issiii]", BT_NOTE_ACT, ++acting->token, words,
           d->settings.skip || d->reveal.hurried, 0, "", origin->file, origin->line,
           bt_origin_column(origin), 0);
    cJSON_Delete(words);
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
