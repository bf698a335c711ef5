#include "player/action/run.h"

#include "base/suggest.h"
#include "load/definition.h"
#include "load/late.h"
#include "object/actor.h"
#include "object/property.h"
#include "player/action/act.h"
#include "player/cinema/transition.h"
#include "player/direction/needs.h"
#include "player/game.h"
#include "scene/switch.h"

#include <assert.h>

typedef struct {
    bt_thing thing;
    char *name;
} own_action;

static own_action *own_named(const bt_core *core, const char *name) {
    BT_EACH_INSIDE (own_action, action, core->player->actions)
        if (bt_equal_folded(action->name, name)) return action;
    return NULL;
}

static void release_own(bt_core *core, void *thing) {
    (void)core;
    free(((own_action *)thing)->name);
}

bt_thing *bt_action_define(bt_core *core, const char *name, bt_error *error) {
    if (!name || !*name) {
        bt_fail(error, BT_INVALID, "defineAction: give the action a name");
        return NULL;
    }
    bt_thing_free(core, own_named(core, name));
    own_action *action =
        bt_thing_new(core, sizeof *action, BT_ACTION, &core->player->actions, release_own);
    action->name = bt_copy(name);
    return &action->thing;
}

const bt_declaration *bt_action_built_in(const bt_core *core, const char *name) {
    return own_named(core, name) ? NULL : bt_declaration_named(name);
}

bool bt_action_unknown(const bt_core *core, const char *name, bt_error *error) {
    bt_suggestion suggestion = {.wrong = name};
    for (bt_action_code code = 0; code < BT_ACTIONS; code++)
        bt_suggest(&suggestion, bt_declaration_of(code)->name);
    BT_EACH_INSIDE (own_action, action, core->player->actions)
        bt_suggest(&suggestion, action->name);
    bt_fail(error, BT_INVALID, "unknown action '%s'", name);
    return bt_error_mend(error, &suggestion,
                         "define it with defineAction() in the project's script");
}

/* The author's action is given up when its scene leaves, as a hook would be. */
static void run_own(const bt_act *act, const own_action *own, const bt_action *action) {
    bt_list *owner =
        act->scene ? &act->scene->actor.thing.ties : &act->sequence->request.thing.ties;
    bt_request *call = bt_request_new(act->core, sizeof *call, owner, NULL, NULL);
    bt_json *words = bt_action_words(action);
    bt_emit_act(act->core, bt_id(call), bt_id(own), words, bt_id(act->scene),
                act->sequence->skipping);
    cJSON_Delete(words);
    bt_act_await(act, call);
}

bool bt_action_uses(const bt_binding *arguments, bt_part part) {
    bt_manner manner = arguments->declaration->manner;
    return manner == BT_SCREENS || (manner == BT_DIRECTS && part == BT_BASICS) ||
           bt_bound_of_type(arguments, BT_TAKES_TRANSITION);
}

/* Whether the action's code and its files have been waited for. If not, that wait begins. */
static bool has_files(const bt_act *act) {
    bt_core *core = act->core;
    bt_sequence *self = act->sequence;
    if (!bt_action_uses(&act->arguments, BT_BASICS) || self->has_files) return true;
    bt_bundle_close(core, &self->files);
    for (bt_part part = 0; part < BT_PARTS; part++)
        if (bt_action_uses(&act->arguments, part) && !bt_late_await(core, part, &self->files))
            return false;
    if (self->files.root) return false; /* it has failed */
    bt_resource *needs = bt_needs_new(core, "the action");
    bt_action_needs(act, needs);
    self->has_files = true;
    if (needs->needs.count) bt_bundle_open(core, &self->files, needs, BT_OWN);
    bt_resource_release(core, needs, true);
    return !self->files.root;
}

/* Whether a load or a step back may be this action's own doing, and so must not end it. */
static bool may_restore(bt_action_code code) {
    return code == BT_ACTION_LOAD || code == BT_ACTION_CONTINUE || code == BT_ACTION_MENU ||
           code == BT_ACTION_BACK || code == BT_ACTION_QUICK_LOAD;
}

static bool run_built_in(const bt_act *act) {
    static bool (*const functions[])(const bt_act *) = {
#define BT_ACTION(code, name, run, manner, manual, parameters) bt_run_##run,
#include "action/actions.def"
#undef BT_ACTION
    };
    const bt_declaration *declaration = act->arguments.declaration;
    bt_action_code code = bt_declaration_code(declaration);
    if (may_restore(code)) bt_thing_move(act->sequence, &act->core->ties);
    bool ran = bt_bound_of_type(&act->arguments, BT_TAKES_TRANSITION)
                   ? bt_run_with_transition(act, functions[code])
                   : functions[code](act);
    return ran || bt_error_prefix(act->error, declaration->name);
}

/* Runs the next action, or begins the wait for its files. */
static bool run_next(bt_core *core, bt_sequence *self) {
    const bt_action *action = &self->actions.at[self->begun];
    bt_scene *scene = bt_find(core, self->scene, BT_SCENE);
    bt_act act = {.core = core,
                  .sequence = self,
                  .scene = scene ? scene : core->world->current,
                  .of_tags = action->of_tags,
                  .error = &self->error};
    const own_action *own = action->of_tags ? NULL : own_named(core, action->name);
    const bt_declaration *declaration = bt_declaration_named(action->name);
    bt_thing_move(self, own ? &core->ties : &core->fleeting); /* the author's may load too */
    self->in_own = own != NULL;
    if (own) {
        run_own(&act, own, action);
    } else {
        if (!declaration) return bt_action_unknown(core, action->name, act.error);
        if (!bt_bind(&act.arguments, declaration, action, 0, act.error)) return false;
        if (!has_files(&act)) return true;
        if (!run_built_in(&act)) return false;
    }
    bt_bundle_close(core, &self->files);
    self->has_files = false;
    self->begun++;
    return true;
}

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
    if (self->files.root) return !bt_bundle_await(core, &self->files) || bt_scene_is_coming(core);
    return bt_request_waits(core, self) || !(self->skipping || bt_story_due(core, self->until));
}

static bool poll(bt_core *core, void *request) {
    bt_sequence *self = request;
    if (self->error.code) return fail(core, self);
    if (is_waiting(core, self)) return false;
    if (self->files.error.code) return bt_reject(core, self, &self->files.error);
    if (self->begun == self->actions.count) return bt_resolve(core, self, NULL);
    return run_next(core, self) || fail(core, self);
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

void bt_button_press(bt_core *core, const bt_object *button) {
    if (!button || !button->actor.active) return;
    const bt_scene *scene = button->actor.scene;
    bt_sequence *self = bt_sequence_new(core, bt_button_actions(button));
    self->scene = bt_id(scene);
    self->by_game = !bt_at_title(core);
    self->request.patient = true;
    bt_text origin = {0};
    bt_text_format(&origin, "%s: ", scene->definition->path);
    bt_actor_describe(&origin, &button->actor);
    self->origin = origin.at;
    poll(core, self); /* at once, so that a second click finds the stage locked */
}
