#include "director/view.h"

#include "director/borrowing.h"
#include "director/box.h"

#include <string.h>

/* It opens the line. The speaker is the source's, as a translation may call them otherwise. */
static void add_action_of_tags(bt_director *d) {
    const bt_statement *statement = d->cue.statement;
    if (statement->kind != BT_IS_LINE) return;
    uint32_t before = d->book.current - (d->phase != BT_ARRIVING);
    char *speaker = bt_box_speaker(&d->book, before, &d->cue, &(bool){0});
    bt_action action = d->acting.of_tags(d->acting.context, speaker, statement->tags);
    free(speaker);
    if (!action.name) return;
    BT_PUSH(d->line.spans, (bt_span){0});
    bt_span *spans = d->line.spans.at;
    memmove(spans + 1, spans, (d->line.spans.count - 1) * sizeof *spans);
    spans[0] = (bt_span){.name = bt_copy(action.name), .action = action};
}

bool bt_view_render(bt_director *d) {
    if (!d->cue.statement || d->line.text.at) return true;
    if (!bt_render(&d->cue, &d->locale, &d->line)) return false;
    bt_locale_free(&d->locale);
    if (d->locale.strings) bt_borrow_actions(&d->cue, &d->line);
    add_action_of_tags(d);
    return true;
}

const bt_cue *bt_view_option(const bt_director *d, uint32_t index) {
    if (d->phase != BT_CHOOSING) return NULL;
    const bt_cues *cues = &d->story.machine->now.cues;
    BT_EACH (i, *cues)
        if ((cues->at[i].enabled || !d->settings.hide_disabled) && !index--) return &cues->at[i];
    return NULL;
}

bool bt_view_put_options(bt_director *d, bt_wire *wire) {
    const bt_cue *option = NULL;
    bt_put(wire, "[");
    for (uint32_t i = 0; (option = bt_view_option(d, i)); i++) {
        bt_line line;
        if (!bt_render(option, &d->locale, &line)) return false;
        bt_put(wire, "{");
        bt_line_put(wire, option, &line);
        bt_put(wire, "sbsb}", "enabled", option->enabled, "taken",
               bt_table_get(d->seen, option->statement->id) != NULL);
        bt_line_free(&line);
    }
    bt_put(wire, "]");
    return true;
}

static bool render_own(bt_director *d, const bt_page *page, bt_line *line) {
    if (page->cue.statement) return bt_render(&page->cue, &d->locale, line);
    *line = (bt_line){.speaker = bt_copy(bt_json_text(page->saved, "speaker"))};
    if (page->saved) bt_text_format(&line->text, "%s", bt_json_text(page->saved, "text"));
    return true;
}

bool bt_view_render_page(bt_director *d, uint32_t number, bt_line *line) {
    const bt_page *page = bt_book_page(&d->book, number);
    bt_line head = {0};
    if (page->extends && !render_own(d, bt_box_head(&d->book, number), &head)) return false;
    bool rendered = render_own(d, page, line);
    if (rendered && !line->speaker) line->speaker = bt_copy(head.speaker);
    bt_line_free(&head);
    return rendered;
}

bool bt_view_in_history(const bt_director *d, uint32_t number) {
    const bt_page *page = bt_book_page(&d->book, number);
    if (!page || !(page->saved || page->cue.statement)) return false;
    return number == d->book.current && bt_shows_page(d) ? !page->choice : !page->superseded;
}

bool bt_view_put_page(bt_director *d, uint32_t number, bt_wire *wire) {
    bt_line line;
    if (!bt_view_render_page(d, number, &line)) return false;
    bt_put(wire, "sssssb", "speaker", line.speaker, "text", line.text.at, "choice",
           bt_book_page(&d->book, number)->choice);
    bt_line_free(&line);
    return true;
}
