/* Loads the section "steps", which steps.c writes. */
#include "load/late.h"
#include "save/story/dialogue.h"
#include "yarn/machine/journal.h"
#include "yarn/machine/save.h"

typedef struct {
    const bt_json *saved;
    bt_machine *machine;
    bt_json *stage;
    uint32_t number; /* of its page */
    bool exact;
} step;

static step read_step(const step *later, uint32_t number, const bt_json *saved) {
    step self = {.saved = saved, .stage = bt_json_copy(later->stage), .number = number};
    self.machine =
        bt_machine_load_earlier(later->machine, bt_json_get(saved, "story"), &self.exact);
    for (const bt_section *section = bt_sections(); section->name; section++) {
        const bt_json *value = bt_json_get(saved, section->name);
        if (value && section->purposes & BT_FOR_STEP)
            bt_json_set(self.stage, section->name, bt_json_copy(value));
    }
    return self;
}

/* A page whose line or options have been edited away stays in the history, and Back passes over it.
 */
static void seal_step(bt_director *d, const step *self) {
    bt_page *page = bt_book_page(&d->book, self->number);
    const bt_moment *moment = &self->machine->now;
    if (!self->exact || page->choice != (moment->stop != BT_STOP_LINE)) return;
    if (!page->choice) {
        bt_cue_free(&page->cue);
        page->cue = bt_cue_copy(moment->cues.at);
    }
    double left = bt_json_number(self->saved, "actionsLeft", 0);
    page->actions_left = left >= 0 && left <= BT_ALL_ACTIONS ? (uint32_t)left : 0;
    page->follows = bt_json_flag(self->saved, "follows", false);
    bt_machine_become(d->story.machine, self->machine);
    bt_book_seal(&d->book, self->number, d->story.machine, self->stage);
}

/* The states are worked out backwards from the save's. The machine then passes through them in
 * order, which writes its journal as playing did. */
void bt_steps_apply(bt_core *core, bt_json *saved) {
    assert(bt_late_is_here(core, BT_OPENING));
    bt_director *d = core->director;
    step steps[1 + BT_SAVED_STEPS] = {
        {.machine = bt_machine_new(d->story.program, 0), .stage = cJSON_CreateObject()}};
    bt_machine_become(steps[0].machine, d->story.machine);
    uint32_t count = 1, number = d->book.last;
    BT_JSON_EACH (item, saved) {
        if (count == BT_COUNT(steps) || !bt_book_page(&d->book, number)) break;
        if (cJSON_IsObject(item)) {
            steps[count] = read_step(&steps[count - 1], number, item);
            count++;
        }
        number--;
    }
    for (uint32_t i = count - 1; i > 0; i--) {
        seal_step(d, &steps[i]);
        /* Back can return to this wait, which only that code can end. */
        if (steps[i].machine->now.stop == BT_STOP_COMMAND) bt_late_want(core, BT_EXPRESSIONS);
    }
    bt_machine_become(d->story.machine, steps[0].machine);
    while (count--) {
        bt_machine_free(steps[count].machine);
        cJSON_Delete(steps[count].stage);
    }
}
