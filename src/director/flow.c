#include "director/flow.h"

#include "director/box.h"
#include "director/view.h"
#include "yarn/machine/journal.h"

#include <assert.h>

static void stop_skipping(bt_director *d) {
    if (d->settings.skip) bt_announce(d, BT_NOTE_STOP_SKIPPING);
}

void bt_flow_show(bt_director *d) {
    if (d->phase == BT_READING) bt_announce(d, BT_NOTE_MEASURE);
    bt_announce(d, BT_NOTE_SHOW);
}

/* Leaves the view and the running action, but keeps the cue. */
static void leave_view(bt_director *d, bt_story_phase next) {
    if (d->acting.busy) bt_announce(d, BT_NOTE_CANCEL);
    if (bt_shows_page(d)) {
        bt_announce(d, BT_NOTE_SHOW);
        bt_announce(d, BT_NOTE_HUSH);
    }
    bt_withdraw(d, BT_NOTE_MEASURE);
    bt_withdraw(d, BT_NOTE_PAGE);
    d->acting.busy = false;
    d->reveal = (bt_reveal){.ends = {d->reveal.ends.at, 0, d->reveal.ends.capacity}};
    d->phase = next;
    d->cause = BT_BY_PLAY;
}

void bt_flow_drop(bt_director *d, bt_story_phase next) {
    leave_view(d, next);
    d->acting.left = BT_ALL_ACTIONS;
    bt_cue_free(&d->cue);
    bt_line_free(&d->line);
}

void bt_flow_give_up(bt_director *d, const char *message) {
    bt_fail(&d->error, BT_LIMIT, "%s", message);
    if (d->cue.statement) bt_error_at(&d->error, &d->cue.statement->origin);
    bt_flow_drop(d, BT_IDLE);
    bt_flow_arrive(d, BT_STOP_ERROR);
    d->acting.instant = d->acting.passed = 0;
}

bt_page *bt_flow_add_page(bt_director *d, bt_story_phase phase) {
    bt_page *page = bt_book_add(&d->book, d->story.machine, d->coming);
    page->choice = phase != BT_READING;
    page->follows = d->follows;
    d->coming = (bt_framing){.box = d->coming.box};
    d->phase = phase;
    d->acting.instant = d->acting.passed = 0;
    bt_flow_show(d);
    bt_announce(d, BT_NOTE_PAGE);
    if (!page->choice) bt_history_revise(d, d->book.current);
    return page;
}

void bt_flow_arrive(bt_director *d, bt_stop stop) {
    assert(stop != BT_STOP_VALUE);
    if (stop == BT_STOP_CALL) {
        d->phase = BT_CALLING;
        bt_announce(d, BT_NOTE_CALL);
    } else if (stop == BT_STOP_LINE || stop == BT_STOP_COMMAND) {
        d->phase = BT_ARRIVING;
        d->cue = bt_cue_copy(d->story.machine->now.cues.at);
    } else if (stop == BT_STOP_OPTIONS) {
        stop_skipping(d);
        bt_flow_add_page(d, BT_CHOOSING);
    } else if (stop == BT_STOP_END && d->story.machine->now.entering) {
        d->phase = BT_STEPPING;
    } else {
        stop_skipping(d);
        d->phase = BT_IDLE;
        d->resumed = false;
        bt_box_empty(d);
        bt_announce(d, stop == BT_STOP_END ? BT_NOTE_END : BT_NOTE_ERROR);
    }
}

void bt_flow_open(bt_director *d) {
    if (d->cue.statement->kind == BT_IS_LINE && (d->line.text.count || d->line.speaker)) {
        bt_flow_add_page(d, BT_READING)->cue = bt_cue_copy(&d->cue);
        bt_box_join(&d->book);
    } else {
        d->phase = BT_PASSING;
    }
}

/* The pages are no longer those that the box was told of. */
static void reframe(bt_director *d, bt_box box) {
    cJSON_Delete(d->coming.cast);
    d->coming = (bt_framing){.box = box};
    d->boxed = (bt_page_range){0};
    bt_announce(d, BT_NOTE_BOX);
}

void bt_flow_clear(bt_director *d) {
    bt_flow_drop(d, BT_IDLE);
    if (d->book.last) bt_history_revise(d, 0);
    bt_book_free(&d->book);
    bt_withdraw(d, BT_NOTE_CHOICE);
    d->node = NULL;
    reframe(d, BT_BOX_DEFAULT);
    stop_skipping(d);
    bt_withdraw(d, BT_NOTE_END);
    bt_withdraw(d, BT_NOTE_RESTAGE);
    d->follows = d->resumed = false;
    d->acting.instant = d->acting.passed = 0;
}

/* A page that is only being looked at again stays as it was first left. */
static void seal_page(bt_director *d, const bt_json *stage) {
    bt_book *book = &d->book;
    if (!bt_shows_page(d) || book->current != book->last) return;
    bt_page *page = bt_book_page(book, book->current);
    bool stage_lags = d->settings.restaging || bt_is_announced(d, BT_NOTE_RESTAGE);
    bt_book_seal(book, book->current, d->story.machine, stage_lags && page->stage ? NULL : stage);
    page->actions_left = bt_acting_unfinished(d);
}

void bt_flow_leave_page(bt_director *d, const bt_json *stage) {
    bt_book *book = &d->book;
    bt_book_cut(book);
    if (!bt_shows_page(d)) return;
    bt_book_page(book, book->current)->superseded = false;
    if (book->current != book->unfinished) seal_page(d, stage);
}

void bt_flow_start(bt_director *d, const bt_json *stage, const bt_title *title) {
    bt_flow_leave_page(d, stage);
    /* A choice that was gone back to is now left unmade. */
    if (d->phase == BT_CHOOSING) bt_cue_free(&bt_book_page(&d->book, d->book.current)->cue);
    bt_flow_drop(d, BT_STEPPING);
    d->follows = d->resumed = false;
    bt_withdraw(d, BT_NOTE_END);
    d->node = NULL;
    bt_machine_start(d->story.machine, title->name, &d->error);
}

bool bt_line_goes_on(const bt_director *d) {
    BT_EACH (i, d->line.spans) {
        const char *name = d->line.spans.at[i].action.name;
        if (name &&
            d->acting.built_in(d->acting.context, name) == bt_declaration_of(BT_ACTION_NEXT))
            return true;
    }
    return false;
}

static bool is_read(const bt_director *d) {
    return d->phase == BT_READING && d->reveal.complete;
}

bool bt_flow_hurry(bt_director *d) {
    if (is_read(d)) return true;
    if (d->acting.busy) bt_announce(d, BT_NOTE_HURRY);
    if (bt_is_paused(d)) return false;
    d->reveal.eager = d->reveal.hurried;
    d->reveal.hurried = d->phase == BT_READING;
    return false;
}

void bt_flow_advance(bt_director *d, const bt_json *stage) {
    if (!is_read(d)) return;
    bt_flow_leave_page(d, stage);
    /* Back passes over a line that would only go on again. */
    if (bt_line_goes_on(d)) bt_book_unseal(&d->book, d->book.current);
    leave_view(d, BT_PASSING); /* where the actions that waited for the reader run */
    d->follows = true;
}

bool bt_flow_can_choose(bt_director *d, uint32_t index, bt_error *error) {
    if (d->phase != BT_CHOOSING)
        return bt_fail(error, BT_STATE, "there is nothing to choose; wait for options");
    const bt_cue *option = bt_view_option(d, index);
    if (option && option->enabled) return true;
    uint32_t count = 0;
    while (bt_view_option(d, count)) count++;
    return bt_refuse_option(error, count);
}

bool bt_flow_choose(bt_director *d, const bt_json *stage, uint32_t index) {
    const bt_cue *option = bt_view_option(d, index);
    if (!option || !option->enabled) return false;
    bt_machine *machine = d->story.machine;
    bt_flow_leave_page(d, stage);
    bt_flow_drop(d, BT_PASSING);
    d->cue = bt_cue_copy(option);
    d->follows = false;
    bt_page *page = bt_book_page(&d->book, d->book.current);
    bt_cue_free(&page->cue);
    page->cue = bt_cue_copy(&d->cue);
    d->chosen = index;
    bt_announce(d, BT_NOTE_CHOICE);
    bt_history_revise(d, d->book.current);
    return bt_machine_choose(machine, (uint32_t)(option - machine->now.cues.at), &d->error);
}

const bt_title *bt_flow_node(const bt_director *d) {
    if (d->phase == BT_IDLE) return NULL;
    const bt_moment *now = &d->story.machine->now;
    if (now->entering) return now->entering;
    const bt_statement *place = now->cues.count ? now->cues.at->statement : now->past;
    if (d->cue.statement) place = d->cue.statement;
    return place ? place->node->title : d->node;
}

uint32_t bt_flow_neighbour(const bt_director *d, bool forward) {
    uint32_t number = d->book.current;
    /* Between two pages, going back returns to the one that was just left. */
    if (!forward && !bt_shows_page(d)) number++;
    for (const bt_page *page; (page = bt_book_page(&d->book, forward ? ++number : --number));)
        if (page->stage) return number;
    return 0;
}

void bt_flow_turn(bt_director *d, const bt_json *stage, bool forward) {
    uint32_t number = bt_flow_neighbour(d, forward);
    if (!number) return;
    const bt_page *page = bt_book_page(&d->book, number);
    seal_page(d, stage);
    bool marked = bt_machine_go_to(d->story.machine, page->mark);
    assert(marked);
    (void)marked;
    bool waits = d->story.machine->now.stop == BT_STOP_COMMAND;
    bt_flow_drop(d, waits ? BT_EXPLORING : page->choice ? BT_CHOOSING : BT_READING);
    if (!page->choice) d->cue = bt_cue_copy(&page->cue);
    bt_history_revise(d, forward ? d->book.current : number);
    d->cause = forward ? BT_BY_FORWARD : BT_BY_BACK;
    d->book.current = number;
    d->book.changed = false;
    d->book.unfinished = 0;
    reframe(d, page->framing.box);
    d->acting.left = page->actions_left;
    d->reveal.hurried = true;
    d->resumed = false;
    bt_withdraw(d, BT_NOTE_END);
    stop_skipping(d);
    bt_flow_show(d);
    bt_announce(d, BT_NOTE_RESTAGE);
}
