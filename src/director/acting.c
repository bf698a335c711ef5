#include "director/acting.h"

#include "director/flow.h"

#include <assert.h>

/* An action is far dearer than a step of the machine, so a loop of them is stopped sooner, and lets
 * the browser draw now and then on its way there. */
enum { MOST_INSTANT = 10000, BETWEEN_BREATHS = 250, INSTANT = 16 };

static bt_manner manner_of(const bt_director *d, const bt_span *action) {
    if (action->action.of_tags) return BT_REPEATS;
    const bt_declaration *declaration = d->acting.built_in(d->acting.context, action->name);
    bt_manner manner = declaration ? declaration->manner : BT_ONCE;
    if (manner == BT_TURNS) return action->start ? BT_LEAVES : BT_REPEATS;
    return manner;
}

const bt_span *bt_acting_next_pause(bt_director *d) {
    const bt_span *span = bt_acting_next(d);
    for (; span && span < d->line.spans.at + d->line.spans.count; span++) {
        bt_manner manner = span->action.name ? manner_of(d, span) : BT_ONCE;
        if (manner == BT_LEAVES) break;
        if (manner == BT_PAUSES) return span;
    }
    return NULL;
}

/* Counting from the end keeps the place when a translation or an edit adds one earlier. Gives the
 * first action if there are too few, and then their number in `count`. */
static const bt_span *from_end(const bt_line *line, uint32_t *count) {
    const bt_span *found = NULL;
    uint32_t wanted = *count;
    *count = 0;
    for (uint32_t i = line->spans.count; i-- && *count < wanted;) {
        if (!line->spans.at[i].action.name) continue;
        found = &line->spans.at[i];
        ++*count;
    }
    return found;
}

const bt_span *bt_acting_next(bt_director *d) {
    const bt_span *next = from_end(&d->line, &d->acting.left);
    return next && d->phase == BT_READING && manner_of(d, next) == BT_LEAVES ? NULL : next;
}

const bt_span *bt_acting_running(const bt_director *d) {
    return from_end(&d->line, &(uint32_t){d->acting.left + 1});
}

/* The clicks that brought the reader here are spent. Words that have been left hold nobody up. */
static bt_director_note begin_pause(bt_director *d, const bt_span *action) {
    bool is_left =
        d->phase != BT_READING && d->cue.statement->kind != BT_IS_COMMAND && d->line.text.count;
    d->reveal.hurried = d->reveal.eager = false;
    d->reveal.at = d->time;
    return (bt_director_note){BT_NOTE_ACT, .action = &action->action,
                              .hurried = d->settings.skip || is_left};
}

bt_director_note bt_acting_begin(bt_director *d, const bt_span *action) {
    bt_acting *acting = &d->acting;
    assert(!acting->busy && acting->left);
    if (d->settings.switching && manner_of(d, action) != BT_LEAVES)
        return (bt_director_note){.kind = BT_NOTE_NONE};
    if (acting->instant >= MOST_INSTANT) {
        bt_flow_give_up(d, "10,000 actions without a line; give this loop a way out");
        return (bt_director_note){.kind = BT_NOTE_BREATHE};
    }
    if (++acting->instant % BETWEEN_BREATHS == 0)
        return (bt_director_note){.kind = BT_NOTE_BREATHE};
    acting->left--;
    acting->busy = true;
    acting->manner = manner_of(d, action);
    acting->began = d->now;
    if (bt_is_paused(d)) return begin_pause(d, action);
    return (bt_director_note){BT_NOTE_ACT, .action = &action->action,
                              .hurried = d->settings.skip || d->reveal.hurried};
}

bool bt_acting_end(bt_director *d) {
    assert(d->acting.busy);
    bool took_time = d->now - d->acting.began >= INSTANT;
    d->acting.busy = false;
    if (took_time && d->acting.instant) d->acting.instant--;
    if (d->reveal.at < d->time) d->reveal.at = d->time;
    return took_time;
}
