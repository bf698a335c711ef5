#include "player/dialogue/autosave.h"

#include "load/definition.h"
#include "player/dialogue/state.h"
#include "player/game.h"
#include "player/slots.h"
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

static void autosave(bt_core *core) {
    const bt_dialogue *self = bt_dialogue_of(core);
    bool has_story = bt_project_key(core, "story");
    bool in_play = bt_dialogue_is_running(core) || ((self->begun || !has_story) && !self->at_title);
    if (!cJSON_IsTrue(bt_project_key(core, "autosave")) || !in_play) return;
    if (!has_story || !offers_continue(self->director.story.machine)) bt_slot_save(core, "auto");
}

void bt_autosave_at_page(bt_core *core) {
    bt_dialogue *self = bt_dialogue_of(core);
    const bt_director *d = &self->director;
    if (!d->resumed && (d->phase == BT_CHOOSING || self->switched)) autosave(core);
    self->begun = true;
    self->switched = false;
}

/* Between two pages it waits for the next, so that a load shows that one. */
void bt_autosave_at_scene(bt_core *core) {
    bt_dialogue *self = bt_dialogue_of(core);
    const char *end = cJSON_GetStringValue(bt_project_key(core, "end"));
    self->at_title = bt_at_title(core) || bt_equal(core->world->current->definition->name, end);
    if (self->at_title)
        self->begun = bt_dialogue_is_running(core);
    else if (bt_dialogue_is_running(core) && !bt_shows_page(&self->director))
        self->switched = true;
    else
        autosave(core);
}

void bt_dialogue_loaded(bt_core *core) {
    bt_dialogue *self = bt_dialogue_of(core);
    self->begun = true;
    self->at_title = self->switched = false;
    self->guessed = NULL;
}

/* A save in the middle of an author's action would lose its outcome. One on the first page of a
 * story that begins by itself would only replace the game that the player came back for. */
void bt_dialogue_hidden(bt_core *core) {
    const bt_dialogue *self = bt_dialogue_of(core);
    const bt_director *d = &self->director;
    if (core->stage->locked || !core->world->current) return;
    if ((!d->acting.busy || bt_acting_would_repeat(d)) && (!self->at_title || d->book.current > 1))
        autosave(core);
}
