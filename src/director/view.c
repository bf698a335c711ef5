#include "director/view.h"

static bool render(bt_director *d, const bt_cue *cue, bt_line *line) {
    d->asking = d->asking || !bt_render(cue, &d->locale, line);
    return !d->asking;
}

static bool has_action(const bt_line *line) {
    BT_EACH (i, line->spans)
        if (line->spans.at[i].action.name) return true;
    return false;
}

/* A translation that leaves the actions out must not change the story. Those that open the source
 * line open it too, and the others close it. */
static void borrow_actions(const bt_cue *cue, bt_line *line) {
    bt_line source = bt_render_source(cue);
    BT_EACH (i, source.spans) {
        bt_span span = source.spans.at[i];
        if (!span.action.name) continue;
        span.start = span.end = span.start ? line->text.count : 0;
        BT_PUSH(line->spans, span);
        source.spans.at[i] = (bt_span){0};
    }
    bt_line_free(&source);
}

bool bt_view_render(bt_director *d) {
    if (!d->cue.statement || d->line.text.at) return true;
    if (!render(d, &d->cue, &d->line)) return false;
    if (d->locale.strings && !has_action(&d->line)) borrow_actions(&d->cue, &d->line);
    return true;
}

static void put_cue(bt_director *d, const bt_cue *cue, bt_wire *wire) {
    bt_line line;
    if (!render(d, cue, &line)) return;
    bt_put(wire, "{");
    bt_line_put(wire, cue, &line);
    bt_put(wire, cue->statement->kind == BT_IS_OPTION ? "sb}" : "}", "enabled", cue->enabled);
    bt_line_free(&line);
}

static const bt_cue *cue_in_view(const bt_director *d) {
    if (d->phase != BT_CHOOSING) return d->phase == BT_READING ? &d->cue : NULL;
    const bt_page *before = bt_book_page(&d->book, d->book.current - 1);
    bool stays = bt_book_page(&d->book, d->book.current)->follows && before && !before->choice;
    return stays && before->cue.statement ? &before->cue : NULL;
}

void bt_view_put(bt_director *d, bt_wire *wire) {
    const bt_cues *options = &d->story.machine->now.cues;
    const bt_cue *cue = cue_in_view(d);
    if (cue) put_cue(d, cue, wire);
    bt_put(wire, cue ? "[" : "s[", NULL);
    for (uint32_t i = 0; d->phase == BT_CHOOSING && i < options->count; i++)
        put_cue(d, &options->at[i], wire);
    bt_put(wire, "]");
}

bool bt_view_in_history(const bt_director *d, uint32_t number) {
    const bt_page *page = bt_book_page(&d->book, number);
    return page && (page->saved || page->cue.statement) &&
           (number != d->book.current || d->phase != BT_CHOOSING);
}

void bt_view_put_page(bt_director *d, const bt_page *page, bt_wire *wire) {
    bt_line line = {0};
    bool live = page->cue.statement && render(d, &page->cue, &line);
    bt_put(wire, "sssssb", "speaker", live ? line.speaker : bt_json_text(page->saved, "speaker"),
           "text", live ? line.text.at : bt_json_text(page->saved, "text"), "choice", page->choice);
    bt_line_free(&line);
}
