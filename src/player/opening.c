#include "player/opening.h"

#include "load/definition.h"
#include "load/late.h"
#include "player/dialogue.h"
#include "player/game.h"
#include "save/file.h"
#include "save/restore.h"

/* Makes the save of an answer the errand's state, in this version. */
static bool open_answer(bt_core *core, bt_errand *self) {
    const char *text = bt_json_text(self->answer, "text");
    self->state = cJSON_DetachItemViaPointer(self->answer, bt_json_get(self->answer, "save"));
    return bt_save_open(core, self->state, text ? text : "", &self->error);
}

/* Returns whether the errand's step must be taken again, after what it now awaits. */
static bool await_chapters(bt_core *core, bt_errand *self) {
    const bt_json *save = bt_json_get(self->answer, "save");
    self->request.awaited = bt_id(bt_dialogue_load_for(core, &self->request.thing.ties, save));
    return self->request.awaited != 0;
}

static bool loaded(bt_core *core, bt_errand *self) {
    bt_modes_end(core);
    bt_dialogue_loaded(core, self->time);
    return bt_errand_go_on(self, NULL);
}

static bool restore(bt_core *core, bt_errand *self) {
    if (bt_dialogue_is_calling(core)) return false;
    bt_dialogue_leaving(core); /* only now, as the slot that was read may be the autosave's */
    self->time = bt_json_number(self->state, "time", 0);
    self->request.awaited = bt_id(bt_restore(core, self->state, BT_FOR_SAVE, &self->error));
    self->state = NULL;
    return bt_errand_go_on(self, loaded);
}

bool bt_opening_load(bt_core *core, bt_errand *self) {
    assert(bt_late_is_here(core, BT_OPENING));
    if (await_chapters(core, self)) return true;
    if (!open_answer(core, self)) return false;
    /* A new game cannot wait for the code that gives it those values. */
    if (bt_json_get(bt_json_get(self->state, "dialogue"), "kept"))
        self->request.awaited =
            bt_id(bt_late_load(core, &self->request.thing.ties, BT_EXPRESSIONS));
    return bt_errand_go_on(self, restore);
}

bool bt_opening_verify(bt_core *core, bt_errand *self) {
    assert(bt_late_is_here(core, BT_OPENING));
    if (await_chapters(core, self)) return false;
    if (!open_answer(core, self) || !bt_save_is_safe(self->state, &self->error)) return false;
    bt_resource *needs = bt_needs_new(core, "the save");
    bool fits = bt_state_check(core, self->state, BT_FOR_SAVE, needs, &self->error);
    bt_resource_release(core, needs, true);
    return fits;
}
