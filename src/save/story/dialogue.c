#include "save/story/dialogue.h"

#include "director/flow.h"
#include "director/view.h"
#include "object/instance.h"
#include "yarn/machine/save.h"

#include <assert.h>

enum { SAVED_PAGES = 50 };

/* The page in view is not among them: the machine gives it again. */
bt_page_range bt_saved_pages(const bt_director *d) {
    uint32_t last = d->book.current - bt_shows_page(d);
    return (bt_page_range){last > SAVED_PAGES ? last - SAVED_PAGES + 1 : 1, last};
}

/* A choice that was left unmade has no words, but is a step to go back to. */
bool bt_page_is_saved(const bt_director *d, uint32_t number) {
    const bt_page *page = bt_book_page(&d->book, number);
    return page && (page->stage || bt_view_in_history(d, number));
}

static bool put_history(bt_director *d, bt_wire *wire) {
    bt_page_range pages = bt_saved_pages(d);
    bt_put(wire, "[");
    for (uint32_t number = pages.first; number <= pages.last; number++) {
        if (!bt_page_is_saved(d, number)) continue;
        const bt_page *page = bt_book_page(&d->book, number);
        bt_put(wire, "{");
        if (!bt_view_put_page(d, page, wire)) return false;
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
static bool put_caption(bt_director *d, bt_wire *wire) {
    uint32_t number = d->book.current - !bt_view_in_history(d, d->book.current);
    bt_put(wire, "{");
    bool worded =
        !bt_view_in_history(d, number) || bt_view_put_page(d, bt_book_page(&d->book, number), wire);
    bt_put(wire, "}");
    return worded;
}

bool bt_dialogue_can_capture(bt_director *d) {
    bt_wire trial = {0};
    bool known = put_caption(d, &trial) && put_history(d, &trial);
    bt_wire_free(&trial);
    return known;
}

bt_json *bt_caption_capture(bt_core *core) {
    bt_wire wire = {0};
    put_caption(core->director, &wire);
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
    const char *due = NULL;
    if (d->phase == BT_IDLE) bt_each_nested(core, NULL, find_node_due, &due);
    if (due) bt_put(&wire, "ss", "begins", due);
    bt_put_text(&wire, "history");
    bool worded = put_history(d, &wire);
    assert(worded);
    (void)worded;
    bt_put(&wire, "}");
    return bt_wire_to_json(&wire);
}

static void load_history(bt_director *d, const bt_json *history) {
    BT_JSON_EACH (saved, history) {
        bt_page *page = bt_book_add(&d->book, d->story.machine);
        page->choice = bt_json_flag(saved, "choice", false);
        /* The words are needed only where the line has gone from the story. */
        if (!bt_cue_load(d->story.program, bt_json_get(saved, "cue"), &page->cue) &&
            bt_json_text(saved, "text"))
            page->saved = bt_json_copy(saved);
    }
}

static void resume(bt_director *d, const bt_json *dialogue) {
    bt_machine *machine = d->story.machine;
    const bt_json *passing = bt_json_get(dialogue, "passing");
    const bt_json *left = bt_json_get(dialogue, "actionsLeft");
    /* An earlier line that stands in for a lost one has had its actions already. */
    bool stand_in = machine->now.again && machine->now.past;
    d->phase = BT_STEPPING;
    d->resumed = true;
    d->follows = bt_json_flag(dialogue, "follows", false);
    if (left && (machine->now.cues.count || machine->now.again || passing))
        d->acting.left = stand_in || left->valueint < 0 ? 0 : (uint32_t)left->valueint;
    if (!passing || machine->now.again) return;
    if (machine->now.repeat) bt_machine_next(machine, &d->error); /* the player has read that one */
    if (bt_cue_load(d->story.program, passing, &d->cue))
        d->phase = BT_PASSING;
    else
        d->acting.left = BT_ALL_ACTIONS;
}

/* A load leaves its scene's `dialogue` key alone, but this save came before that key's turn. */
static void begin(bt_director *d, const char *node) {
    const bt_title *title = bt_program_title(d->story.program, node, &d->warning);
    if (title)
        bt_flow_start(d, NULL, title);
    else
        bt_announce(d, BT_NOTE_WARNING);
}

void bt_dialogue_apply(bt_core *core, bt_json *saved) {
    bt_director *d = core->director;
    load_history(d, bt_json_get(saved, "history"));
    if (bt_json_flag(saved, "running", false)) resume(d, saved);
    const char *due = d->phase == BT_IDLE ? bt_json_text(saved, "begins") : NULL;
    if (due) begin(d, due);
}
