#include "director/next.h"

#include "base/limits.h"
#include "director/acting.h"
#include "director/flow.h"
#include "director/reveal.h"
#include "director/view.h"

#include <math.h>
#include <string.h>

/* After so many cues with nothing to show or do, the story is taken to be in a loop. */
enum { MOST_PASSED = 100 };

static bt_director_note just(bt_note_kind kind) {
    return (bt_director_note){.kind = kind};
}

/* The first note that is announced, up to `last`. */
static bt_note_kind take_news(bt_director *d, bt_note_kind last) {
    for (bt_note_kind kind = 0; kind <= last; kind++) {
        if (!bt_is_announced(d, kind)) continue;
        bt_withdraw(d, kind);
        return kind;
    }
    return BT_NOTE_NONE;
}

/* Whether there is news of a node, which is then `d->node`. */
static bool take_node(bt_director *d) {
    bt_machine *machine = d->story.machine;
    const bt_title *was = d->node;
    if (d->acting.passed > MOST_PASSED) return false;
    if (!machine->entered.count) return (d->node = bt_flow_node(d)) && d->node != was;
    d->node = machine->entered.at[0];
    memmove(machine->entered.at, machine->entered.at + 1, --machine->entered.count * sizeof was);
    return true;
}

/* Listeners hear of variables before the line that follows from them. A page that has been turned
 * to is shown once its stage is, as it was in play. */
static bt_director_note take_due(bt_director *d) {
    bt_note_kind kind = take_news(d, BT_NOTE_CHOICE);
    if (kind != BT_NOTE_NONE) return just(kind);
    const bt_variable *variable = bt_machine_take_changed(d->story.machine);
    if (variable) return (bt_director_note){BT_NOTE_VARIABLE, .variable = variable->name};
    if (d->settings.restaging && bt_shows_page(d)) return just(BT_NOTE_NONE);
    if (!d->settings.restaging && take_node(d)) return just(BT_NOTE_NODE);
    if (!bt_view_render(d)) return just(BT_NOTE_PLURAL);
    return just(take_news(d, BT_NOTE_END));
}

static void open_cue(bt_director *d) {
    if (d->line.warning.code) {
        bt_error_copy(&d->warning, &d->line.warning);
        bt_announce(d, BT_NOTE_WARNING);
    }
    bt_flow_open(d);
}

/* A line of nothing but markup runs no action and shows no page, but must not loop for ever. */
static void pass(bt_director *d) {
    if (++d->acting.passed < BT_MAX_STEPS)
        bt_flow_drop(d, BT_STEPPING);
    else
        bt_flow_give_up(d, "1,000,000 steps without a line; give this loop a way out");
}

bt_director_note bt_director_next(bt_director *d) {
    d->wake = INFINITY;
    for (;;) {
        bt_director_note note = take_due(d);
        if (note.kind != BT_NOTE_NONE || d->settings.restaging) return note;
        if (d->phase == BT_STEPPING && !bt_machine_lacks_chapter(d->story.machine)) {
            bt_flow_arrive(d, bt_machine_next(d->story.machine, &d->error));
        } else if (d->phase == BT_ARRIVING) {
            open_cue(d);
        } else if (d->phase == BT_READING) {
            return bt_reveal_step(d);
        } else if (d->phase != BT_PASSING) {
            return note;
        } else if (d->acting.busy || d->reveal.paused) {
            return bt_reveal_await(d);
        } else {
            const bt_span *action = bt_acting_next(d);
            if (!action) {
                pass(d);
                continue;
            }
            d->acting.passed = 0;
            return bt_acting_begin(d, action);
        }
    }
}
