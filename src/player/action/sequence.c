#include "load/late.h"
#include "object/actor.h"
#include "object/property.h"
#include "player/action/run.h"
#include "player/dialogue.h"
#include "player/game.h"
#include "scene/switch.h"

static bool fail(bt_core *core, bt_sequence *self) {
    if (self->line)
        bt_error_place(&self->error, self->origin, self->line, self->column);
    else if (self->origin)
        bt_error_prefix(&self->error, self->origin);
    return bt_reject(core, self, &self->error);
}

bool bt_scene_is_coming(const bt_core *core) {
    const bt_switch *next = bt_find(core, core->stage->switching, BT_REQUEST);
    return next && next->step < BT_ADDING;
}

static bool is_waiting(bt_core *core, bt_sequence *self) {
    if (bt_dialogue_is_calling(core)) return true; /* an action may move the story */
    if (self->yields && bt_dialogue_is_held_up(core)) return true;
    if (self->files.root) return !bt_bundle_await(core, &self->files) || bt_scene_is_coming(core);
    return bt_request_waits(core, self) || !(self->skipping || bt_story_due(core, self->until));
}

static bool poll(bt_core *core, void *request) {
    bt_sequence *self = request;
    if (self->error.code) return fail(core, self);
    if (is_waiting(core, self)) return false;
    if (self->files.error.code) return bt_reject(core, self, &self->files.error);
    if (self->begun == self->actions.count) return bt_resolve(core, self, NULL);
    return bt_sequence_step(core, self) || fail(core, self);
}

static void release(bt_core *core, void *request) {
    bt_sequence *self = request;
    bt_request *awaited = bt_find(core, self->request.awaited, BT_REQUEST);
    if (awaited && !awaited->poll) bt_thing_free(core, awaited); /* which aborts its signal */
    bt_actions_free(&self->actions);
    free(self->origin);
    bt_bundle_close(core, &self->files);
    bt_error_clear(&self->error);
}

bt_sequence *bt_sequence_new(bt_core *core, bt_actions actions) {
    bt_sequence *self = bt_request_new(core, sizeof *self, &core->ties, poll, release);
    self->actions = actions;
    self->request.inherited = &self->error;
    self->request.files = &self->files;
    if (actions.count)
        self->request.awaited = bt_id(bt_late_load(core, &self->request.thing.ties, BT_ACTING));
    return self;
}

bt_sequence *bt_sequence_from_code(bt_core *core, bt_actions actions) {
    bt_sequence *self = bt_sequence_new(core, actions);
    BT_LIST_EACH (bt_request, request, core->requests, queued) {
        const bt_sequence *caller = (bt_sequence *)request;
        if (request->poll != poll || !caller->in_own || !bt_request_waits(core, caller)) continue;
        self->scene = caller->scene;
        self->skipping = caller->skipping;
        self->by_game = caller->by_game;
        self->request.patient = request->patient;
    }
    return self;
}

bt_actions bt_button_actions(const bt_object *object) {
    const char *text =
        bt_has_trait(object, BT_PRESSABLE) ? bt_object_text(object, BT_KEY_ACTION) : NULL;
    bt_actions actions = {0};
    bt_error error = {0};
    if (text) bt_actions_read(text, &actions, &error);
    assert(!error.code); /* it was checked when the key was set */
    return actions;
}

bool bt_button_is_enabled(const bt_object *button) {
    return button && button->actor.active && button->numbers[BT_KEY_DISABLED] == 0;
}

void bt_button_press(bt_core *core, const bt_object *button) {
    if (!bt_button_is_enabled(button)) return;
    const bt_scene *scene = button->actor.scene;
    bt_sequence *self = bt_sequence_new(core, bt_button_actions(button));
    self->scene = bt_id(scene);
    self->button = bt_id(button);
    self->yields = !bt_dialogue_is_held_up(core);
    self->by_game = !bt_at_title(core);
    self->request.patient = true;
    bt_text origin = {0};
    bt_text_format(&origin, "%s: ", scene->definition->path);
    bt_actor_describe(&origin, &button->actor);
    self->origin = origin.at;
    poll(core, self); /* at once, so that a second click finds the stage locked */
}
