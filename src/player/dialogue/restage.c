#include "player/dialogue/restage.h"

#include "player/dialogue/autosave.h"
#include "player/dialogue/state.h"
#include "save/restore.h"

/* Takes `state`. */
static void restore(bt_core *core, bt_json *state) {
    bt_error error = {0};
    bt_request *restoring = bt_restore(core, state, BT_FOR_STEP, &error);
    if (restoring)
        restoring->patient = true;
    else
        bt_report(core, &error);
}

/* A step that has come before the code that restores it. */
typedef struct {
    bt_request request;
    bt_json *state;
    bt_bundle code;
    uint32_t switches; /* the stage's count; any later one overtakes it */
} early_step;

static bool poll(bt_core *core, void *request) {
    early_step *self = request;
    if (self->switches != core->stage->switches) return bt_resolve(core, self, NULL);
    if (!bt_late_await(core, BT_OPENING, &self->code)) return false;
    if (self->code.error.code) return bt_reject(core, self, &self->code.error);
    bt_json *state = self->state;
    self->state = NULL;
    core->saver->due = NULL;
    restore(core, state);
    return bt_resolve(core, self, NULL);
}

static void release(bt_core *core, void *request) {
    early_step *self = request;
    if (core->saver->due == self->state) core->saver->due = NULL;
    cJSON_Delete(self->state);
    bt_bundle_close(core, &self->code);
}

static void restore_later(bt_core *core, bt_json *state) {
    early_step *self = bt_request_new(core, sizeof *self, &core->fleeting, poll, release);
    self->request.patient = true;
    self->request.files = &self->code;
    self->switches = core->stage->switches;
    core->saver->due = self->state = state;
    bt_dialogue_of(core)->early_step = bt_id(self);
}

void bt_restage(bt_core *core) {
    const bt_book *book = &core->director->book;
    bt_things_free(core, &core->fleeting); /* even if the stage is as it should be */
    bt_json *wanted = bt_page_stage(bt_book_page(book, book->current));
    bt_json *present = bt_state_capture(core, BT_FOR_STEP);
    /* Expressions that have yet to follow the variables may still change it: by starting a sound.
     */
    bool is_set = !bt_restoring(core) && !core->stage->locked &&
                  !core->director->story.machine->written.count && bt_json_equal(wanted, present);
    cJSON_Delete(present);
    bt_autosave_at_turn(core);
    if (is_set)
        cJSON_Delete(wanted);
    else if (bt_late_is_here(core, BT_OPENING))
        restore(core, wanted);
    else
        restore_later(core, wanted);
}

bool bt_is_restaging(const bt_core *core) {
    return bt_restoring(core) || bt_find(core, bt_dialogue_of(core)->early_step, BT_REQUEST);
}
