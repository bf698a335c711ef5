#include "player/dialogue/showing.h"

#include "director/box.h"
#include "director/view.h"
#include "load/late.h"
#include "player/dialogue/names.h"
#include "player/dialogue/speakers.h"
#include "player/dialogue/state.h"

bool bt_show_put_page(bt_core *core, uint32_t number, bt_wire *wire) {
    const bt_page *page = bt_book_page(&core->director->book, number);
    bt_line line;
    if (!bt_view_render_page(core->director, number, &line)) return false;
    bt_put(wire, "{");
    bt_line_put(wire, &page->cue, &line);
    bt_speaker_put(core, page, line.speaker, wire);
    bt_put(wire, "sbsbsi}", "choice", page->choice, "extends", page->extends, "sequence",
           page->framing.sequence);
    bt_line_free(&line);
    return true;
}

static bool put_entries(bt_core *core, bt_page_range pages, bt_wire *wire) {
    bt_put(wire, "[");
    for (uint32_t number = pages.first; number <= pages.last; number++) {
        if (!bt_view_in_history(core->director, number))
            bt_put_json(wire, NULL);
        else if (!bt_show_put_page(core, number, wire))
            return false;
    }
    bt_put(wire, "]");
    return true;
}

/* The page keeps the entries that it has, so a long chat costs no more than a short one. */
static bool tell_box(bt_core *core, bool alone) {
    bt_director *d = core->director;
    bt_page_range had = d->boxed, wanted = bt_box_earlier(d);
    if (!had.first || wanted.first < had.first || wanted.first > had.last)
        had = (bt_page_range){wanted.first, wanted.first - 1};
    if (had.last > wanted.last) had.last = wanted.last;
    bt_wire added = {0};
    bool worded = put_entries(core, (bt_page_range){had.last + 1, wanted.last}, &added);
    if (worded) {
        bt_emit_box(core, bt_box_name(d->coming.box), wanted.first - had.first,
                    had.last + 1 - had.first, &added, alone);
        d->boxed = wanted;
        bt_withdraw(d, BT_NOTE_BOX);
    }
    bt_wire_free(&added);
    return worded;
}

static void end_note(bt_core *core, bt_note_kind note, bool worded) {
    if (worded) {
        bt_locale_free(&core->director->locale);
    } else {
        bt_announce(core->director, note);
        bt_language_ask_plural(core);
    }
}

void bt_show_box(bt_core *core) {
    end_note(core, BT_NOTE_BOX, tell_box(core, true));
}

static void show(bt_core *core, const bt_wire *line, const bt_wire *options, bool exploring) {
    static const char *const causes[] = {"play", "back", "forward", "load", "locale"};
    bt_emit_show(core, line, options, exploring, causes[core->director->cause]);
}

void bt_show_nothing(bt_core *core) {
    bt_wire line = {0}, options = {0};
    bt_put_json(&line, NULL);
    bt_put(&options, "[]");
    show(core, &line, &options, false);
    bt_wire_free(&line);
    bt_wire_free(&options);
}

void bt_show_history(bt_core *core) {
    const bt_director *d = core->director;
    const bt_page *page = bt_book_page(&d->book, d->revised);
    if (page)
        bt_emit_history(core, page->framing.sequence, d->revised - d->book.dropped - 1);
    else
        bt_emit_history(core, 0, 0);
}

void bt_show_view(bt_core *core) {
    bt_director *d = core->director;
    uint32_t number = bt_box_line(d);
    bt_wire line = {0}, options = {0};
    if (d->phase == BT_READING && bt_late_is_here(core, BT_RARE))
        bt_speaker_note(core, bt_book_page(&d->book, number));
    if (!number) bt_put_json(&line, NULL);
    bool worded = (!number || bt_show_put_page(core, number, &line)) &&
                  bt_view_put_options(d, &options) && tell_box(core, false);
    if (worded) show(core, &line, &options, d->phase == BT_EXPLORING);
    end_note(core, BT_NOTE_SHOW, worded);
    bt_wire_free(&line);
    bt_wire_free(&options);
}
