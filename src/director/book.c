#include "director/book.h"

#include "yarn/machine/journal.h"

#include <assert.h>
#include <string.h>

enum { FIRST_SIZE = BT_PAGES / 64 };

bt_page *bt_book_page(const bt_book *book, uint32_t number) {
    return number > book->dropped && number <= book->last ? &book->ring[number % BT_PAGES] : NULL;
}

uint32_t bt_book_standing(const bt_book *book, uint32_t number) {
    while (bt_book_page(book, number) && bt_book_page(book, number)->superseded) number--;
    return number;
}

static void release_stage(bt_page *page) {
    if (page->stage && !--page->stage->users) free(page->stage);
    page->stage = NULL;
}

static void release(const bt_book *book, uint32_t number) {
    bt_page *page = bt_book_page(book, number);
    release_stage(page);
    bt_cue_free(&page->cue);
    cJSON_Delete(page->saved);
    cJSON_Delete(page->framing.cast);
    free(page->speaker);
    *page = (bt_page){0};
}

void bt_book_cut(bt_book *book) {
    for (; book->last > book->current; book->last--) release(book, book->last);
}

/* The ring grows until its numbers first go round, so a short game takes little memory. */
static void grow(bt_book *book) {
    uint32_t size = book->size ? book->size * 2 : FIRST_SIZE;
    book->ring = bt_resize(book->ring, size * sizeof *book->ring);
    memset(book->ring + book->size, 0, (size - book->size) * sizeof *book->ring);
    book->size = size;
}

bt_page *bt_book_add(bt_book *book, bt_machine *machine, bt_framing framing) {
    const bt_page *before = bt_book_page(book, book->current);
    uint32_t least = before ? before->framing.sequence + !before->superseded : 1;
    if (framing.sequence < least) framing.sequence = least;
    bt_book_cut(book);
    if (book->size < BT_PAGES && book->last + 1 >= book->size) grow(book);
    if (book->last - book->dropped == BT_PAGES) {
        release(book, book->dropped + 1);
        const bt_page *oldest = bt_book_page(book, ++book->dropped + 1);
        if (oldest->stage) bt_machine_drop_marks(machine, oldest->mark);
    }
    book->current = ++book->last;
    bt_page *page = bt_book_page(book, book->current);
    page->framing = framing;
    return page;
}

/* Gives `like`, which may be NULL, if that holds the same. */
static bt_packed *pack(const bt_json *stage, bt_packed *like) {
    bt_wire wire = {0};
    bt_put_json(&wire, stage);
    uint32_t size = wire.bytes.count;
    bt_packed *packed = like;
    if (!like || like->size != size || memcmp(like->bytes, wire.bytes.at, size) != 0) {
        packed = bt_alloc(sizeof *packed + size);
        packed->size = size;
        memcpy(packed->bytes, wire.bytes.at, size);
    }
    packed->users++;
    bt_wire_free(&wire);
    return packed;
}

void bt_book_unseal(bt_book *book, uint32_t number) {
    release_stage(bt_book_page(book, number));
}

void bt_book_seal(bt_book *book, uint32_t number, bt_machine *machine, const bt_json *stage) {
    bt_page *page = bt_book_page(book, number);
    const bt_page *before = bt_book_page(book, number - 1);
    assert(stage || page->stage);
    if (!page->stage || book->changed) page->mark = bt_machine_mark(machine);
    if (!stage) return;
    release_stage(page);
    page->stage = pack(stage, before ? before->stage : NULL);
}

bt_json *bt_page_stage(const bt_page *page) {
    const uint8_t *at = page->stage->bytes;
    return bt_wire_read(&at);
}

void bt_book_free(bt_book *book) {
    book->current = book->dropped;
    bt_book_cut(book);
    free(book->ring);
    *book = (bt_book){0};
}
