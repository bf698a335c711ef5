#include "director/autosave.h"

#include "yarn/walk.h"

/* A node that offers to continue is a title screen written in Yarn. */
static bool offers_continue(const bt_machine *machine) {
    const bt_node *node = machine->now.cues.count ? machine->now.cues.at->statement->node : NULL;
    bool offers = false;
    for (uint32_t i = node ? node->first : 0; node && i < node->end; i++) {
        bt_actions actions = bt_literal_actions(machine->program->statements.at[i]);
        BT_EACH (j, actions) offers |= bt_equal_folded(actions.at[j].name, "Continue");
        bt_actions_free(&actions);
    }
    return offers;
}

static void autosave(bt_director *d) {
    bool begun = d->begun || !d->story.program->titles.count;
    if (d->settings.autosave && (d->phase != BT_IDLE || (begun && !d->at_title)) &&
        !offers_continue(d->story.machine))
        bt_announce(d, BT_NOTE_AUTOSAVE);
}

void bt_autosave_at_page(bt_director *d, bool choice) {
    if (!d->resumed && (choice || d->switched)) autosave(d);
    d->begun = true;
}

/* Between two pages it waits for the next, so that a load shows that one. */
void bt_autosave_at_scene(bt_director *d, bool title) {
    d->at_title = title;
    if (title)
        d->begun = d->phase != BT_IDLE;
    else if (d->phase != BT_IDLE && d->phase < BT_READING)
        d->switched = true;
    else
        autosave(d);
}

/* A save in the middle of an author's action would lose its outcome. One on the first page of a
 * story that begins by itself would only replace the game that the player came back for. */
void bt_autosave_at_hiding(bt_director *d) {
    if ((!d->acting.busy || d->acting.repeatable) && (!d->at_title || d->book.current > 1))
        autosave(d);
}
