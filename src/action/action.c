#include "action/builtin.h"

#include "base/action.h"
#include "base/suggest.h"
#include "file/path.h"
#include "object/actor.h"
#include "object/property.h"

#include <math.h>

typedef struct {
    bt_thing thing;
    char *name;
} own_action;

static own_action *own_named(const bt_core *core, const char *name) {
    BT_EACH_INSIDE (own_action, action, core->stage->actions)
        if (bt_equal_folded(action->name, name)) return action;
    return NULL;
}

static void release_own(bt_core *core, void *thing) {
    (void)core;
    free(((own_action *)thing)->name);
}

bt_thing *bt_action_define(bt_core *core, const char *name, bt_error *error) {
    if (!name || !*name)
        return bt_fail(error, BT_INVALID, "defineAction: give the action a name"), NULL;
    bt_thing_free(core, own_named(core, name));
    own_action *action =
        bt_thing_new(core, sizeof *action, BT_ACTION, &core->stage->actions, release_own);
    action->name = bt_copy(name);
    return &action->thing;
}

static const bt_action_type *builtin_named(const bt_core *core, const char *name, bt_error *error) {
    bt_suggestion suggestion = {.wrong = name};
    for (const bt_action_type *builtin = bt_action_types(); builtin->name; builtin++)
        if (bt_equal_folded(builtin->name, name)) return builtin;
    for (const bt_action_type *builtin = bt_action_types(); builtin->name; builtin++)
        bt_suggest(&suggestion, builtin->name);
    BT_EACH_INSIDE (own_action, action, core->stage->actions) bt_suggest(&suggestion, action->name);
    bt_fail(error, BT_INVALID, "unknown action '%s'", name);
    bt_error_mend(error, &suggestion, "define it with defineAction() in the project's script");
    return NULL;
}

static bool read_argument(bt_act *act, int index, char kind, const char *text) {
    act->text[index] = text;
    if (kind == 's') return bt_name_check(text, act->error);
    if (kind == 'd') return bt_read_duration(text, &act->number[index], act->error);
    return kind != 'n' || bt_read_number(text, &act->number[index]) ||
           bt_fail(act->error, BT_INVALID, "'%s' is not a number", text);
}

/* Whether a text is meant as a duration, even one that lacks its unit. */
static bool looks_timed(const char *text) {
    bt_error error = {0};
    double number = 0;
    bool timed = bt_read_number(text, &number) || bt_read_duration(text, &number, &error);
    bt_error_clear(&error);
    return timed;
}

static bool read_arguments(bt_act *act, const bt_action_type *builtin, const bt_json *action) {
    const bt_json *given = action->child->next;
    bool fine = true, enough = true;
    for (int i = 0; i < BT_MAX_ACTION_ARGUMENTS; i++) act->number[i] = NAN;
    for (int i = 0; builtin->arguments[i] && fine; i++) {
        char kind = bt_lower(builtin->arguments[i]);
        bool optional = kind != builtin->arguments[i];
        enough &= given || optional;
        if (!given || (optional && kind == 't' && !given->next &&
                       builtin->arguments[i + 1] == 'D' && looks_timed(given->valuestring)))
            continue;
        fine = read_argument(act, i, kind, given->valuestring);
        given = given->next;
    }
    if (!fine) return bt_fail(act->error, BT_INVALID, "%s: %s", builtin->name, act->error->message);
    return (enough && !given) ||
           bt_fail(act->error, BT_INVALID, "%s has too %s arguments; write %s(%s)", builtin->name,
                   given ? "many" : "few", builtin->name, builtin->usage);
}

const bt_action_type *bt_act_read(bt_act *act, const bt_json *action) {
    const bt_action_type *builtin =
        builtin_named(act->core, action->child->valuestring, act->error);
    return builtin && read_arguments(act, builtin, action) ? builtin : NULL;
}

double bt_act_duration(const bt_act *act, int index, double otherwise) {
    return act->script->skipping ? 0 : isnan(act->number[index]) ? otherwise : act->number[index];
}

static bool perform(bt_core *core, bt_script *self, bt_error *error) {
    bt_scene *scene = bt_find(core, self->scene, BT_SCENE);
    bt_act act = {.core = core,
                  .script = self,
                  .scene = scene ? scene : core->world->current,
                  .error = error};
    const own_action *own = own_named(core, self->running->child->valuestring);
    const bt_action_type *builtin = own ? NULL : bt_act_read(&act, self->running);
    if (!own && !builtin) return false;
    if (builtin && builtin->run)
        return builtin->run(&act) ||
               bt_fail(error, error->code, "%s: %s", builtin->name, error->message);

    /* The author's action is given up when its scene leaves, as a hook would be. */
    bt_request *call = bt_request_new(
        core, sizeof *call,
        own && act.scene ? &act.scene->actor.thing.ties : &self->request.thing.ties, NULL, NULL);
    self->request.awaited = bt_id(call);
    bt_emit_act(core, bt_id(call), bt_id(own), self->running, bt_id(act.scene), self->skipping);
    return true;
}

static bool fail(bt_core *core, bt_script *self, bt_error *error) {
    if (self->origin) bt_fail(error, error->code, "%s: %s", self->origin, error->message);
    return bt_reject(core, self, error);
}

static bool poll(bt_core *core, void *request) {
    bt_script *self = request;
    if (self->request.settled) return bt_thing_free(core, self), true; /* what it awaited failed */
    if (bt_find(core, self->request.awaited, BT_REQUEST) ||
        !(self->skipping || bt_story_due(core, self->until)))
        return false;

    /* An action that asked for an image runs a second time, once that is here or cannot be. */
    self->decoded = self->image.root != NULL;
    if (self->decoded && !bt_bundle_await(core, &self->image)) return false;
    if (!self->decoded) self->running = self->running ? self->running->next : self->actions->child;
    if (!self->running) return bt_resolve(core, self, NULL);

    bt_error error = {0};
    if (!perform(core, self, &error)) return fail(core, self, &error);
    if (self->decoded) bt_bundle_close(core, &self->image);
    return true;
}

static void release(bt_core *core, void *request) {
    bt_script *self = request;
    bt_request *awaited = bt_find(core, self->request.awaited, BT_REQUEST);
    if (awaited && !awaited->poll) bt_thing_free(core, awaited);
    cJSON_Delete(self->actions);
    free(self->origin);
    bt_bundle_close(core, &self->image);
}

bt_script *bt_actions_run(bt_core *core, bt_json *actions, const bt_scene *scene, bool skipping) {
    bt_script *self = bt_request_new(core, sizeof *self, &core->ties, poll, release);
    self->actions = actions;
    self->scene = bt_id(scene);
    self->skipping = skipping;
    return self;
}

void bt_button_press(bt_core *core, const bt_object *button) {
    const char *text = button && button->actor.active && button->type == BT_TYPE_BUTTON
                           ? bt_object_text(button, BT_KEY_ACTION)
                           : NULL;
    if (!text) return;
    bt_error checked = {0}; /* when the key was set */
    bt_script *self =
        bt_actions_run(core, bt_action_read_all(text, &checked), button->actor.scene, false);
    bt_text origin = {0};
    bt_text_format(&origin, "%s: ", button->actor.scene->definition->path);
    bt_actor_describe(&origin, &button->actor);
    self->origin = origin.at;
    poll(core, self); /* at once, so that a second click finds the stage locked */
}

void bt_actions_hurry(bt_request *request) {
    if (request && request->poll == poll) ((bt_script *)request)->skipping = true;
}
