#include "director/book.h"

#include "yarn/machine/journal.h"

bt_page *bt_book_page(const bt_book *book, uint32_t number) {
    return number > book->dropped && number <= book->last ? &book->ring[number % BT_PAGES] : NULL;
}

static void release_stage(const bt_book *book, uint32_t number) {
    const bt_page *before = bt_book_page(book, number - 1), *after = bt_book_page(book, number + 1);
    char *stage = bt_book_page(book, number)->stage;
    if (!(before && before->stage == stage) && !(after && after->stage == stage)) free(stage);
}

static void release(const bt_book *book, uint32_t number) {
    bt_page *page = bt_book_page(book, number);
    release_stage(book, number);
    bt_cue_free(&page->cue);
    cJSON_Delete(page->saved);
    *page = (bt_page){0};
}

void bt_book_cut(bt_book *book) {
    for (; book->last > book->current; book->last--) release(book, book->last);
}

bt_page *bt_book_add(bt_book *book, bt_machine *machine) {
    if (!book->ring) book->ring = bt_alloc(BT_PAGES * sizeof *book->ring);
    bt_book_cut(book);
    if (book->last - book->dropped == BT_PAGES) {
        release(book, book->dropped + 1);
        bt_machine_drop_marks(machine, bt_book_page(book, ++book->dropped + 1)->mark);
    }
    book->current = ++book->last;
    return bt_book_page(book, book->current);
}

void bt_book_seal(bt_book *book, bt_machine *machine, const char *stage, uint32_t actions_left) {
    bt_page *page = bt_book_page(book, book->current);
    const bt_page *before = bt_book_page(book, book->current - 1);
    if (!page->stage || book->changed) page->mark = bt_machine_mark(machine);
    page->actions_left = actions_left;
    if (!stage) return;
    release_stage(book, book->current);
    page->stage = before && bt_equal(before->stage, stage) ? before->stage : bt_copy(stage);
}

void bt_book_free(bt_book *book) {
    book->current = book->dropped;
    bt_book_cut(book);
    free(book->ring);
    *book = (bt_book){0};
}
