#include "director/pull.h"

#include "base/limits.h"
#include "director/acting.h"
#include "director/ahead.h"
#include "director/flow.h"
#include "director/reveal.h"
#include "director/view.h"

#include <math.h>

static void put_call(const bt_machine *machine, bt_wire *wire) {
    bt_function_call asked = bt_machine_call(machine);
    bt_put(wire, "s[", asked.name);
    for (uint32_t i = 0; i < asked.count; i++) bt_value_put(wire, &asked.arguments[i]);
    bt_put(wire, "]");
}

/* Writes the first note that is due, up to `last`. */
static bool tell(bt_director *d, bt_note last, bt_wire *wire) {
    bt_note note = 0;
    while (note <= last && !(d->news >> note & 1)) note++;
    if (note > last) return false;
    bt_put(wire, "i", note);
    switch (note) {
    case BT_NOTE_REPORT: bt_put_error(wire, &d->error); break;
    case BT_NOTE_WARN: bt_put_error(wire, &d->warning); break;
    case BT_NOTE_STOP_SKIPPING: d->settings.skip = false; break;
    case BT_NOTE_RESTAGE: bt_put(wire, "s", bt_book_page(&d->book, d->book.current)->stage); break;
    case BT_NOTE_CALL: put_call(d->story.machine, wire); break;
    case BT_NOTE_SHOW: bt_view_put(d, wire); break;
    case BT_NOTE_GUESS: bt_ahead_put(d, wire); break;
    default: break;
    }
    if (!d->asking) d->news &= ~(1U << note);
    return true;
}

static bool tell_variable(bt_director *d, bt_wire *wire) {
    const bt_variable *variable = bt_machine_take_changed(d->story.machine);
    if (variable) bt_put(wire, "is", BT_NOTE_VARIABLE, variable->name);
    return variable;
}

static void open_cue(bt_director *d) {
    if (d->line.warning.code) {
        bt_error_copy(&d->warning, &d->line.warning);
        bt_announce(d, BT_NOTE_WARN);
    }
    bt_flow_open(d);
}

/* A line of nothing but markup runs no action and shows no page, but must not loop for ever. */
static void pass(bt_director *d, uint32_t *passed) {
    if (++*passed < BT_MAX_STEPS) {
        bt_flow_drop(d, BT_STEPPING);
        return;
    }
    bt_fail(&d->error, BT_LIMIT, "1,000,000 steps without a line; give this loop a way out");
    bt_error_at(&d->error, &d->cue.statement->origin);
    bt_flow_drop(d, BT_IDLE);
    bt_flow_arrive(d, BT_STOP_ERROR);
}

/* Listeners hear of variables before the line that follows from them. */
static bool next_note(bt_director *d, bt_wire *wire) {
    for (uint32_t passed = 0;;) {
        if (tell(d, BT_NOTE_CALL, wire) || tell_variable(d, wire) || !bt_view_render(d) ||
            tell(d, BT_NOTE_AUTOSAVE, wire))
            return true;
        if (d->settings.restaging) return false;
        if (d->phase == BT_STEPPING) {
            bt_flow_arrive(d, bt_machine_next(d->story.machine, &d->error));
        } else if (d->phase == BT_ARRIVING) {
            open_cue(d);
        } else if (d->phase == BT_READING) {
            return bt_reveal_step(d, wire) || tell(d, BT_NOTE_AUTOSAVE, wire);
        } else if (d->phase != BT_PASSING || d->acting.busy) {
            return false;
        } else {
            const bt_span *action = bt_acting_next(d);
            if (action) return bt_acting_begin(d, action, wire) || tell(d, BT_NOTE_AUTOSAVE, wire);
            pass(d, &passed);
        }
    }
}

void bt_pull(bt_director *d, bt_wire *wire) {
    d->wake = INFINITY;
    bt_put(wire, "[");
    if (!d->story.machine || !next_note(d, wire))
        bt_put(wire, "in", BT_NOTE_SLEEP,
               d->wake == INFINITY || (d->settings.held && d->wake > d->time) ? -1
                                                                              : d->wake - d->time);
    bt_put(wire, "]");
}
