/* Loads the section "dialogue", which dialogue.c writes. */
#include "director/box.h"
#include "director/flow.h"
#include "save/sections.h"
#include "yarn/machine/save.h"

enum { LAST_SEQUENCE = 1 << 30 };

static bt_framing read_framing(const bt_json *saved) {
    const bt_json *cast = bt_json_get(saved, "cast");
    double sequence = bt_json_number(saved, "sequence", 0);
    return (bt_framing){bt_box_named(bt_json_text(saved, "box")),
                        bt_json_flag(saved, "opens", false),
                        sequence > 0 && sequence < LAST_SEQUENCE ? (uint32_t)sequence : 0,
                        cJSON_IsObject(cast) ? bt_json_copy(cast) : NULL};
}

static void load_history(bt_director *d, const bt_json *history) {
    BT_JSON_EACH (saved, history) {
        bt_page *page = bt_book_add(&d->book, d->story.machine, read_framing(saved));
        page->choice = bt_json_flag(saved, "choice", false);
        page->superseded = bt_json_flag(saved, "superseded", false);
        /* The words are needed only where the line has gone from the story. */
        if (!bt_cue_load(d->story.program, bt_json_get(saved, "cue"), &page->cue) &&
            bt_json_text(saved, "text"))
            page->saved = bt_json_copy(saved);
        bt_box_join(&d->book);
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
    if (!passing || machine->now.again) d->cause = BT_BY_LOAD;
    d->follows = bt_json_flag(dialogue, "follows", false);
    if (left && (machine->now.cues.count || machine->now.again || passing))
        d->acting.left = stand_in || left->valueint < 0 ? 0 : (uint32_t)left->valueint;
    /* The machine gives no other command twice. */
    if (bt_json_flag(dialogue, "exploring", false) && machine->now.stop == BT_STOP_COMMAND)
        machine->now.repeat = true;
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
    assert(bt_late_is_here(core, BT_OPENING));
    bt_director *d = core->director;
    load_history(d, bt_json_get(saved, "history"));
    bt_history_revise(d, 0);
    d->coming = read_framing(saved);
    const bt_json *kept = bt_json_get(saved, "kept");
    cJSON_Delete(core->saver->kept);
    core->saver->kept = cJSON_IsObject(kept) ? bt_json_copy(kept) : NULL;
    if (bt_json_flag(saved, "running", false)) resume(d, saved);
    const char *due = bt_json_text(saved, "begins");
    if (due) begin(d, due);
}
