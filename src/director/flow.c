#include "director/flow.h"

#include "director/acting.h"
#include "director/autosave.h"
#include "yarn/machine/journal.h"

static void stop_skipping(bt_director *d) {
    if (d->settings.skip) bt_announce(d, BT_NOTE_STOP_SKIPPING);
}

void bt_flow_drop(bt_director *d, bt_story_phase next) {
    if (d->acting.busy) bt_announce(d, BT_NOTE_CANCEL);
    if (d->phase >= BT_READING) {
        bt_announce(d, BT_NOTE_SHOW);
        bt_announce(d, BT_NOTE_HUSH);
    }
    d->acting.busy = false;
    d->acting.left = BT_ALL_ACTIONS;
    d->reveal = (bt_reveal){.ends = {d->reveal.ends.at, 0, d->reveal.ends.capacity}};
    bt_cue_free(&d->cue);
    bt_line_free(&d->line);
    d->phase = next;
}

static bt_page *add_page(bt_director *d, bt_story_phase phase) {
    bt_page *page = bt_book_add(&d->book, d->story.machine);
    page->choice = phase == BT_CHOOSING;
    page->follows = d->follows;
    d->phase = phase;
    bt_autosave_at_page(d, page->choice);
    d->switched = d->resumed = false;
    d->acting.instant = 0;
    bt_announce(d, BT_NOTE_SHOW);
    bt_announce(d, BT_NOTE_GUESS);
    return page;
}

void bt_flow_arrive(bt_director *d, bt_stop stop) {
    if (stop == BT_STOP_CALL) {
        d->phase = BT_CALLING;
        bt_announce(d, BT_NOTE_CALL);
    } else if (stop == BT_STOP_LINE || stop == BT_STOP_COMMAND) {
        d->phase = BT_ARRIVING;
        d->cue = bt_cue_copy(d->story.machine->now.cues.at);
    } else if (stop == BT_STOP_OPTIONS) {
        stop_skipping(d);
        add_page(d, BT_CHOOSING);
    } else {
        stop_skipping(d);
        d->phase = BT_IDLE;
        d->switched = d->resumed = false;
        bt_announce(d, stop == BT_STOP_END ? BT_NOTE_END : BT_NOTE_REPORT);
    }
}

void bt_flow_open(bt_director *d) {
    if (d->cue.statement->kind == BT_IS_LINE && (d->line.text.count || d->line.speaker))
        add_page(d, BT_READING)->cue = bt_cue_copy(&d->cue);
    else
        d->phase = BT_PASSING;
}

/* A page that is only being looked at again stays as it was first left. */
static void leave_page(bt_director *d, const char *stage, bool for_good) {
    if (for_good) bt_book_cut(&d->book);
    if (d->phase < BT_READING || d->book.current != d->book.last) return;
    bool in_flux = d->settings.restaging || d->news & 1U << BT_NOTE_RESTAGE;
    bool sealed = bt_book_page(&d->book, d->book.current)->stage;
    bt_book_seal(&d->book, d->story.machine, in_flux && sealed ? NULL : stage,
                 bt_acting_unfinished(d));
}

bool bt_flow_start(bt_director *d, const char *stage, const char *node, bt_error *error) {
    if (!bt_program_title(d->story.program, node, error)) return false;
    leave_page(d, stage, true);
    bt_flow_drop(d, BT_STEPPING);
    d->follows = d->resumed = false;
    d->news &= ~(1U << BT_NOTE_END);
    return bt_machine_start(d->story.machine, node, error);
}

void bt_flow_advance(bt_director *d, const char *stage) {
    if (d->phase == BT_READING && d->reveal.complete) {
        uint32_t left = d->acting.left;
        bt_cue cue = d->cue;
        leave_page(d, stage, true);
        d->cue = (bt_cue){0};
        bt_flow_drop(d, BT_PASSING);
        d->cue = cue;
        d->acting.left = left;
        d->follows = true;
        return;
    }
    if (d->acting.busy) bt_announce(d, BT_NOTE_HURRY);
    d->reveal.eager = d->reveal.hurried;
    d->reveal.hurried = d->phase == BT_READING;
}

bool bt_flow_choose(bt_director *d, const char *stage, uint32_t index, bt_error *error) {
    bt_machine *machine = d->story.machine;
    if (d->phase != BT_CHOOSING)
        return bt_fail(error, BT_STATE, "there is nothing to choose; wait for options");
    if (index >= machine->now.cues.count || !machine->now.cues.at[index].enabled)
        return bt_machine_choose(machine, index, error); /* which says why not */
    leave_page(d, stage, true);
    bt_flow_drop(d, BT_PASSING);
    d->cue = bt_cue_copy(&machine->now.cues.at[index]);
    d->follows = false;
    bt_page *page = bt_book_page(&d->book, d->book.current);
    bt_cue_free(&page->cue);
    page->cue = bt_cue_copy(&d->cue);
    return bt_machine_choose(machine, index, error);
}

bool bt_flow_turn(bt_director *d, const char *stage, bool forward) {
    /* Between two pages, going back returns to the one that was just left. */
    uint32_t number = forward ? d->book.current + 1 : d->book.current - (d->phase >= BT_READING);
    const bt_page *page = bt_book_page(&d->book, number);
    if (!page || !page->stage) return false;
    leave_page(d, stage, false);
    bt_machine_go_to(d->story.machine, page->mark);
    bt_flow_drop(d, page->choice ? BT_CHOOSING : BT_READING);
    if (!page->choice) d->cue = bt_cue_copy(&page->cue);
    d->book.current = number;
    d->book.changed = false;
    d->acting.left = page->actions_left;
    d->reveal.hurried = true;
    d->switched = false;
    d->news &= ~(1U << BT_NOTE_END | 1U << BT_NOTE_AUTOSAVE);
    stop_skipping(d);
    bt_announce(d, BT_NOTE_SHOW);
    bt_announce(d, BT_NOTE_RESTAGE);
    return true;
}

void bt_flow_clear(bt_director *d) {
    bt_flow_drop(d, BT_IDLE);
    bt_book_free(&d->book);
    stop_skipping(d);
    d->news &= ~(1U << BT_NOTE_END | 1U << BT_NOTE_AUTOSAVE | 1U << BT_NOTE_RESTAGE);
    d->follows = d->switched = d->resumed = false;
    d->acting.instant = 0;
    d->guessed = NULL;
}
