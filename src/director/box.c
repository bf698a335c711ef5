#include "director/box.h"

#include "yarn/text/fill.h"

#include <string.h>

static const char *const *names(void) {
    return bt_declaration_of(BT_ACTION_BOX)->parameters->words;
}

const char *bt_box_name(bt_box box) {
    return names()[box];
}

bt_box bt_box_named(const char *name) {
    bt_box box = BT_BOX_CHAT;
    while (box != BT_BOX_DEFAULT && !bt_equal(name, bt_box_name(box))) box--;
    return box;
}

bt_framing *bt_box_framing(bt_director *d) {
    return bt_shows_page(d) ? &bt_book_page(&d->book, d->book.current)->framing : &d->coming;
}

void bt_box_empty(bt_director *d) {
    bt_box_framing(d)->opens = true;
    bt_announce(d, BT_NOTE_BOX);
}

void bt_box_change(bt_director *d, bt_box box) {
    if (box == d->coming.box) return;
    bt_box_framing(d)->box = d->coming.box = box;
    bt_box_empty(d);
}

/* Each tag ends with a space. */
static bool has_tag(const bt_statement *statement, const char *tag) {
    for (const char *at = statement->tags; *at; at += strcspn(at, " ") + 1)
        if (bt_starts_with(at, tag) && at[strlen(tag)] == ' ') return true;
    return false;
}

static bool has_typed_speaker(const bt_cue *cue, const char *speaker) {
    const char *text = cue->statement->text;
    for (const char *at = text; speaker && at < text + strcspn(text, ":"); at++) {
        const bt_value *value = bt_read_placeholder(cue, &(const char *){at});
        if (value && value->typed) return true;
    }
    return false;
}

char *bt_box_speaker(const bt_book *book, uint32_t before, const bt_cue *cue, bool *extends) {
    const bt_page *last = bt_book_page(book, bt_book_standing(book, before));
    bt_line source = bt_render_source(cue);
    const char *own = has_typed_speaker(cue, source.speaker) ? BT_TYPED_SPEAKER : source.speaker;
    *extends = has_tag(cue->statement, "extend") && last && !last->choice &&
               (!own || bt_equal(own, last->speaker));
    char *speaker = bt_copy(*extends ? last->speaker : own);
    bt_line_free(&source);
    return speaker;
}

void bt_box_join(bt_book *book) {
    bt_page *page = bt_book_page(book, book->current);
    if (page->choice) return;
    page->speaker = page->cue.statement
                        ? bt_box_speaker(book, book->current - 1, &page->cue, &page->extends)
                        : bt_copy(bt_json_text(page->saved, "speaker"));
}

const bt_page *bt_box_head(const bt_book *book, uint32_t number) {
    while (bt_book_page(book, number)->extends && bt_book_page(book, number - 1)) number--;
    return bt_book_page(book, number);
}

uint32_t bt_box_line(const bt_director *d) {
    uint32_t number = d->book.current;
    if (d->phase != BT_CHOOSING) return d->phase == BT_READING ? number : 0;
    uint32_t line = bt_book_standing(&d->book, number - 1);
    const bt_page *before = bt_book_page(&d->book, line);
    bool stays = bt_book_page(&d->book, number)->follows && before && !before->choice;
    return stays && before->cue.statement ? line : 0;
}

bt_page_range bt_box_earlier(bt_director *d) {
    const bt_book *book = &d->book;
    const bt_framing *framing = bt_box_framing(d);
    /* The number that the page in view has, or the next will have. */
    uint32_t present = book->current + !bt_shows_page(d), line = bt_box_line(d);
    uint32_t first = line ? line : present;
    bt_page_range range = {first, first - 1};
    if (framing->opens) return range;
    while (present - range.first < BT_BOX_ENTRIES && bt_book_page(book, range.first - 1)) {
        const bt_page *page = bt_book_page(book, range.first);
        if (range.first < present && page->framing.opens) break;
        if (framing->box == BT_BOX_DEFAULT && !(line && page->extends)) break;
        range.first--;
    }
    return range;
}
