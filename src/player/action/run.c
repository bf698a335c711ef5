#include "player/action/run.h"

#include "load/definition.h"
#include "load/late.h"
#include "player/action/act.h"
#include "player/cinema/transition.h"
#include "player/dialogue.h"
#include "player/direction/needs.h"

#include <assert.h>

/* The author's action is given up when its scene leaves, as a hook would be. */
static void run_own(const bt_act *act, const bt_thing *own, const bt_action *action) {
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
    assert(part == BT_BASICS || part == BT_CINEMA);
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
    for (bt_part part = BT_BASICS; part <= BT_CINEMA; part++)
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

bool bt_action_may_restore(bt_action_code code) {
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
    /* A load or a step back that is its own doing must not end it. */
    if (bt_action_may_restore(code)) bt_thing_move(act->sequence, &act->core->ties);
    bool ran = bt_bound_of_type(&act->arguments, BT_TAKES_TRANSITION)
                   ? bt_run_with_transition(act, functions[code])
                   : functions[code](act);
    return ran || bt_error_prefix(act->error, declaration->name);
}

bool bt_sequence_step(bt_core *core, bt_sequence *self) {
    assert(bt_late_is_here(core, BT_ACTING));
    if (!bt_dialogue_admit(core, self)) return true;
    const bt_action *action = &self->actions.at[self->begun];
    bt_scene *scene = bt_find(core, self->scene, BT_SCENE);
    bt_act act = {.core = core,
                  .sequence = self,
                  .scene = scene ? scene : core->world->current,
                  .of_tags = action->of_tags,
                  .error = &self->error};
    const bt_thing *own = action->of_tags ? NULL : bt_action_own(core, action->name);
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
