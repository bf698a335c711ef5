#include "director/exploring.h"

#include "director/flow.h"
#include "yarn/machine/wait.h"

#include <assert.h>

/* The running action has moved the story itself, so it is neither cancelled nor done again. */
static void end_action(bt_director *d) {
    d->acting.busy = false;
    d->follows = false;
    bt_flow_drop(d, BT_STEPPING);
}

void bt_flow_explore(bt_director *d) {
    assert(bt_machine_is_at_wait(d->story.machine));
    end_action(d);
    bt_flow_add_page(d, BT_EXPLORING)->framing.opens = true;
}

bool bt_flow_detour(bt_director *d, const bt_json *stage, const bt_title *title, bt_error *error) {
    assert(d->phase == BT_EXPLORING);
    bt_flow_leave_page(d, stage);
    if (!bt_machine_detour(d->story.machine, title, error)) return false;
    bt_flow_drop(d, BT_STEPPING);
    d->follows = false;
    return true;
}

void bt_flow_resume(bt_director *d, const bt_json *stage) {
    assert(d->phase == BT_EXPLORING);
    bt_flow_leave_page(d, stage);
    bt_flow_drop(d, BT_STEPPING);
    d->follows = false;
}

bool bt_flow_leave_wait(bt_director *d) {
    if (!bt_machine_leave_wait(d->story.machine, d->cue.statement)) return false;
    end_action(d);
    return true;
}

void bt_flow_supersede(bt_director *d, const bt_json *stage) {
    assert(bt_shows_page(d));
    bt_book *book = &d->book;
    book->unfinished = 0;
    bt_flow_leave_page(d, stage);
    bt_page *page = bt_book_add(book, d->story.machine, (bt_framing){0});
    bt_page *old = bt_book_page(book, book->current - 1);
    *page = (bt_page){.choice = old->choice,
                      .follows = old->follows,
                      .extends = old->extends,
                      .speaker = bt_copy(old->speaker),
                      .framing = old->framing};
    page->framing.cast = bt_json_copy(old->framing.cast);
    if (!old->choice) page->cue = bt_cue_copy(&old->cue);
    old->superseded = true;
    book->unfinished = book->current;
}
