#include "player/cinema/transition.h"

#include "load/late.h"
#include "player/action/files.h"
#include "player/cinema/slides.h"
#include "save/restore.h"
#include "scene/curtain.h"
#include "scene/switch.h"

enum { DURATION = 500 }; /* unless the action gives its own */

/* The one name under which the page knows the latest mask. */
static const char MASK[] = "mask:";

/* What stands in for the scene. Once a hold is freed, bt_switch_settle() takes its picture away. */
typedef struct {
    bt_request request;
    enum { HOLDING, FADING_OUT, REVEALING } step;
    bt_handle scene;
    uint32_t switches;  /* the stage's count as it began */
    bt_handle sequence; /* that waits for it, unless it is HOLDING */
    double duration;
} still;

static still *still_of(const bt_core *core) {
    return bt_find(core, core->stage->still, BT_REQUEST);
}

static bool finish(bt_core *core, still *self) {
    bt_curtain_thaw(core, NULL, NULL, 0);
    bt_curtain_move(core, 0, 0, NULL);
    return bt_resolve(core, self, NULL);
}

/* A switch takes over the picture, if that is still whole, and the curtain. */
static bool give_way(bt_core *core, still *self) {
    if (!bt_switch_pending(core)) return finish(core, self);
    if (self->step == REVEALING) bt_curtain_thaw(core, NULL, NULL, 0);
    return bt_resolve(core, self, NULL);
}

static bool poll_still(bt_core *core, void *request) {
    still *self = request;
    if (self->switches != core->stage->switches || self->scene != bt_id(core->world->current))
        return give_way(core, self);
    if (self->step == HOLDING) return false;
    const bt_sequence *sequence = bt_find(core, self->sequence, BT_REQUEST);
    if (!sequence || sequence->skipping) return finish(core, self);
    if (!bt_curtain_still(core)) return false;
    if (self->step == REVEALING) return bt_resolve(core, self, NULL);
    bt_curtain_thaw(core, NULL, NULL, 0);
    bt_curtain_move(core, 0, self->duration, NULL);
    self->step = REVEALING;
    return true;
}

static still *hold(bt_core *core) {
    still *self = still_of(core);
    if (self) return self;
    self = bt_request_new(core, sizeof *self, &core->fleeting, poll_still, NULL);
    self->scene = bt_id(core->world->current);
    self->switches = core->stage->switches;
    core->stage->still = bt_id(self);
    bt_curtain_freeze(core, core->world->current);
    return self;
}

static bool can_hold(const bt_act *act) {
    const bt_scene *current = act->core->world->current;
    return !act->sequence->skipping && current && current->revealed &&
           !bt_switch_pending(act->core);
}

/* Whether a fade or a transition is in view, a switch's or an action's. */
static bool is_busy(bt_core *core) {
    const still *other = still_of(core);
    bool is_down = !other && core->stage->curtain.to > 0; /* by a switch that was given up */
    return (other && other->step != HOLDING) || is_down || !bt_curtain_still(core);
}

typedef struct {
    bt_request request;
    const bt_sequence *sequence; /* its owner */
} turn;

/* The story stands still during a load, but an action that it began before may only now have its
 * files. Its switch would overtake that load. */
static bool is_held_by_load(const bt_core *core, const bt_sequence *sequence) {
    return sequence->line && bt_restoring(core);
}

static bool poll_turn(bt_core *core, void *request) {
    const turn *self = request;
    if (is_held_by_load(core, self->sequence)) return false;
    return (self->sequence->skipping || !is_busy(core)) && bt_resolve(core, request, NULL);
}

/* One transition does not cut another short: the action is run again when that is over. */
static bool await_turn(const bt_act *act) {
    bt_sequence *sequence = act->sequence;
    turn *self =
        bt_request_new(act->core, sizeof *self, &sequence->request.thing.ties, poll_turn, NULL);
    self->sequence = sequence;
    sequence->begun--;
    return bt_act_await(act, self);
}

bool bt_run_hold(const bt_act *act) {
    assert(bt_late_is_here(act->core, BT_CINEMA));
    if (!can_hold(act)) return true;
    if (is_busy(act->core)) return await_turn(act);
    hold(act->core);
    return true;
}

void bt_hold_end(bt_core *core) {
    assert(bt_late_is_here(core, BT_CINEMA));
    still *self = still_of(core);
    if (self && self->step == HOLDING) bt_resolve(core, self, NULL);
}

/* A mask that could not be had has been reported, and leaves a plain dissolve. */
static const char *transition_name(const bt_act *act) {
    const char *path = bt_action_mask(&act->arguments);
    const char *name = bt_act_text(act, "with");
    if (bt_is_slide(name)) bt_json_set(act->core->stage->transitions, name, cJSON_CreateTrue());
    if (!path) return name;
    const bt_resource *image = bt_resource_at(act->core, BT_MEDIA_IMAGE, path);
    if (image->state != BT_READY) return "dissolve";
    bt_json_set(act->core->stage->transitions, MASK, cJSON_CreateTrue());
    bt_emit_mask(act->core, MASK, bt_id(image));
    return MASK;
}

static void begin(const bt_act *act, still *self, bt_transition transition, double duration) {
    bt_core *core = act->core;
    bt_thing_move(self, &core->ties); /* so that it is there to end, if a load ends its action */
    self->sequence = bt_id(act->sequence);
    self->duration = duration;
    self->step = transition.name ? REVEALING : FADING_OUT;
    if (transition.name)
        bt_curtain_thaw(core, core->world->current, transition.name, duration);
    else
        bt_curtain_move(core, 1, duration, transition.color);
    bt_act_await(act, self);
}

static bool change(const bt_act *act, bool (*run)(const bt_act *), bt_transition transition) {
    bt_core *core = act->core;
    double duration = bt_act_duration(act, "duration", DURATION);
    bool is_seen = duration > 0 && can_hold(act);
    if (is_seen && is_busy(core)) return await_turn(act);
    still *self = is_seen ? hold(core) : NULL;
    bool ran = run(act);
    if (ran && self)
        begin(act, self, transition, duration);
    else
        bt_hold_end(core);
    return ran;
}

bool bt_run_with_transition(const bt_act *act, bool (*run)(const bt_act *)) {
    assert(bt_late_is_here(act->core, BT_CINEMA));
    if (is_held_by_load(act->core, act->sequence)) return await_turn(act);
    bt_json *name = cJSON_CreateString(transition_name(act));
    bt_act with = *act;
    with.transition = name;
    bt_transition transition;
    bool switches = bt_bound_of_type(&act->arguments, BT_TAKES_NEXT_SCENE);
    bool ran = bt_transition_read(act->core, name, &transition, act->error) &&
               (switches ? run(&with) : change(&with, run, transition));
    cJSON_Delete(name);
    return ran;
}
