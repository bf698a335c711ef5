#include "save/story/dialogue.h"

#include "director/box.h"
#include "director/flow.h"
#include "director/view.h"
#include "load/definition.h"
#include "object/instance.h"
#include "save/story/caption.h"
#include "yarn/machine/save.h"

#include <assert.h>

enum { SAVED_PAGES = 50 };

/* The page at which the last so many entries of the history begin. */
static uint32_t first_of_last(const bt_director *d, double count) {
    uint32_t first = d->book.current + 1;
    while (count >= 1 && first > d->book.dropped + 1) count -= bt_view_in_history(d, --first);
    return first;
}

/* The page in view is not among them: the machine gives it again. A page or a chat keeps more, so
 * that it is as full after steps back. */
bt_page_range bt_saved_pages(const bt_director *d) {
    uint32_t last = d->book.current - bt_shows_page(d);
    if (d->history_limit > 0) return (bt_page_range){first_of_last(d, d->history_limit), last};
    uint32_t count = d->coming.box == BT_BOX_DEFAULT ? SAVED_PAGES : SAVED_PAGES + BT_BOX_ENTRIES;
    return (bt_page_range){last > count ? last - count + 1 : 1, last};
}

/* A choice that was left unmade has no words, but may be a step to go back to, and parts the lines
 * on either side of it. */
bool bt_page_is_saved(const bt_director *d, uint32_t number) {
    const bt_page *page = bt_book_page(&d->book, number);
    return page && (page->stage || page->choice || bt_view_in_history(d, number));
}

static void put_framing(const bt_framing *framing, bt_wire *wire) {
    if (framing->box != BT_BOX_DEFAULT) bt_put(wire, "ss", "box", bt_box_name(framing->box));
    if (framing->sequence) bt_put(wire, "si", "sequence", framing->sequence);
    if (framing->opens) bt_put(wire, "sb", "opens", true);
    if (framing->cast) bt_put(wire, "sj", "cast", framing->cast);
}

static bool put_history(bt_director *d, bt_wire *wire) {
    bt_page_range pages = bt_saved_pages(d);
    bt_put(wire, "[");
    for (uint32_t number = pages.first; number <= pages.last; number++) {
        if (!bt_page_is_saved(d, number)) continue;
        const bt_page *page = bt_book_page(&d->book, number);
        bt_put(wire, "{");
        if (!bt_view_put_page(d, number, wire)) return false;
        put_framing(&page->framing, wire);
        if (page->superseded) bt_put(wire, "sb", "superseded", true);
        if (page->cue.statement) {
            bt_put_text(wire, "cue");
            bt_cue_save(d->story.program, &page->cue, wire);
        }
        bt_put(wire, "}");
    }
    bt_put(wire, "]");
    return true;
}

/* What a list of saves shows: the last thing in the history. */
static bool put_caption(bt_director *d, bool translatable, bt_wire *wire) {
    uint32_t number = d->book.current;
    while (number > d->book.dropped && !bt_view_in_history(d, number)) number--;
    bt_put(wire, "{");
    bool worded = !bt_view_in_history(d, number) || bt_view_put_page(d, number, wire);
    if (translatable && bt_view_in_history(d, number)) {
        const bt_cue *cue = &bt_book_page(&d->book, number)->cue;
        if (cue->statement) bt_caption_put_line(cue, wire);
    }
    bt_put(wire, "}");
    return worded;
}

bool bt_dialogue_can_capture(bt_director *d) {
    bt_wire trial = {0};
    bool known = put_caption(d, false, &trial) && put_history(d, &trial);
    bt_wire_free(&trial);
    return known;
}

bt_json *bt_caption_capture(bt_core *core) {
    bt_wire wire = {0};
    put_caption(core->director, bt_project_key(core, "locales") != NULL, &wire);
    return bt_wire_to_json(&wire);
}

/* The node that a scene will begin once it has started. The outermost starts last. */
static void find_node_due(bt_core *core, bt_scene *scene, void *node) {
    if (scene->quiet || scene->departure) return;
    bt_each_nested(core, scene, find_node_due, node);
    const char *own = bt_json_text(scene->definition->json, "dialogue");
    if (own && scene->phase < BT_RUNNING) *(const char **)node = own;
}

bt_json *bt_dialogue_capture(bt_core *core) {
    bt_director *d = core->director;
    bool follows =
        d->phase == BT_CHOOSING ? bt_book_page(&d->book, d->book.current)->follows : d->follows;
    bt_wire wire = {0};
    bt_put(&wire, "{sbsbsi", "running", d->phase != BT_IDLE, "follows", follows, "actionsLeft",
           bt_acting_unfinished(d));
    if (d->phase == BT_PASSING ||
        (d->phase == BT_ARRIVING && d->cue.statement->kind == BT_IS_COMMAND)) {
        bt_put_text(&wire, "passing");
        bt_cue_save(d->story.program, &d->cue, &wire);
    }
    if (d->phase == BT_EXPLORING) bt_put(&wire, "sb", "exploring", true);
    if (core->saver->kept) bt_put(&wire, "sj", "kept", core->saver->kept);
    put_framing(bt_box_framing(d), &wire);
    const char *due = d->due;
    if (d->phase == BT_IDLE) bt_each_nested(core, NULL, find_node_due, &due);
    if (due) bt_put(&wire, "ss", "begins", due);
    bt_put_text(&wire, "history");
    bool worded = put_history(d, &wire);
    assert(worded);
    (void)worded;
    bt_put(&wire, "}");
    return bt_wire_to_json(&wire);
}
