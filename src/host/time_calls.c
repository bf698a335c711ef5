/* Calls about time and listeners. */
#include "file/scalar.h"
#include "host/calls.h"
#include "object/property.h"
#include "time/timing.h"
#include "view/light.h"

typedef struct {
    bt_thing thing;
    char *event; /* NULL for one on an element of the page, which is only here to be cleaned up */
} listener;

static void follow_pause(bt_core *core) {
    core->paused = core->pause_asked || core->in_menu || core->suspensions;
    bt_emit_motion(core, core->paused, core->reduced_motion);
}

void bt_call_pause(bt_core *core, bt_call *call) {
    core->pause_asked = bt_arg_flag(call, 0);
    follow_pause(core);
}

void bt_call_in_menu(bt_core *core, bt_call *call) {
    core->in_menu = bt_arg_flag(call, 0);
    follow_pause(core);
}

void bt_call_suspend(bt_core *core, bt_call *call) {
    if (bt_arg_flag(call, 0))
        core->suspensions++;
    else if (core->suspensions)
        core->suspensions--;
    follow_pause(core);
    bt_emit_suspend(core, core->suspensions != 0);
}

void bt_call_physics(bt_core *core, bt_call *call) {
    core->timing->physics = bt_arg_flag(call, 0);
}

/* The ties of the manager, or of a scene; NULL once that has gone. */
static bt_list *owner_in(bt_core *core, const bt_call *call) {
    bt_scene *scene = bt_arg_thing(core, call, 0, BT_SCENE);
    if (scene) return &scene->actor.thing.ties;
    return bt_arg_id(call, 0) ? NULL : &core->ties;
}

static bool check_time(const char *what, const bt_json *time, bt_error *error) {
    return bt_check_scalar(time, BT_IS_NON_NEGATIVE, error) || bt_error_place(error, what, 0, 0);
}

void bt_call_wait(bt_core *core, bt_call *call) {
    bt_list *owner = owner_in(core, call);
    bool frame = bt_equal(bt_arg_text(call, 1), "frame");
    if (!frame && !check_time("wait", call->arguments[1], &call->error)) return;
    /* The wait of a scene that has gone is as one that was cancelled. */
    bt_sleeper *wait = owner ? bt_wait_new(core, owner, bt_arg_flag(call, 2)) : NULL;
    if (wait && frame) bt_sleep_until(core, wait, BT_AT_UPDATE);
    if (wait && !frame) bt_sleep_for(core, wait, bt_arg_number(call, 1));
    bt_reply_id(call, wait);
}

static void release_listener(bt_core *core, void *thing) {
    (void)core;
    free(((listener *)thing)->event);
}

void bt_call_listen(bt_core *core, bt_call *call) {
    bt_list *owner = owner_in(core, call);
    listener *self =
        owner ? bt_thing_new(core, sizeof *self, BT_LISTENER, owner, release_listener) : NULL;
    if (self) self->event = bt_copy(bt_arg_text(call, 1));
    if (self) self->thing.persistent = bt_arg_flag(call, 2);
    bt_reply_id(call, self);
}

void bt_call_listeners(bt_core *core, bt_call *call) {
    const bt_list *owner = owner_in(core, call);
    bt_put(call->reply, "[");
    BT_EACH_INSIDE (const listener, tie, owner ? *owner : (bt_list){0})
        if (tie->thing.kind == BT_LISTENER && tie->event &&
            bt_equal(tie->event, bt_arg_text(call, 1)))
            bt_reply_id(call, tie);
    bt_put(call->reply, "]");
}

void bt_call_cancel(bt_core *core, bt_call *call) {
    bt_thing *thing = bt_arg_thing(core, call, 0, BT_ANY);
    if (thing && thing->kind >= BT_REQUEST && thing->kind <= BT_TWEEN) bt_thing_free(core, thing);
}

void bt_call_coroutine(bt_core *core, bt_call *call) {
    bt_component *component = bt_arg_thing(core, call, 0, BT_COMPONENT);
    if (!component || component->actor.life == BT_RETIRED) {
        bt_fail(&call->error, BT_STATE, "startCoroutine: the component has been removed");
        return;
    }
    bt_sleeper *coroutine = bt_coroutine_new(core, &component->actor);
    bt_sleeper_go_on(core, coroutine);
    bt_reply_id(call, coroutine);
}

void bt_call_yield(bt_core *core, bt_call *call) {
    bt_sleeper *coroutine = bt_arg_thing(core, call, 0, BT_COROUTINE);
    const bt_json *what = call->arguments[1];
    const char *point = bt_arg_text(call, 1);
    if (!coroutine) return;
    if (!what)
        bt_sleep_behind(core, coroutine, bt_arg_thing(core, call, 2, BT_COROUTINE));
    else if (bt_equal(point, "fixed"))
        bt_sleep_until(core, coroutine, BT_AT_FIXED);
    else if (bt_equal(point, "endOfFrame"))
        bt_sleep_until(core, coroutine, BT_AT_END);
    else if (bt_number_fits(cJSON_GetNumberValue(what), BT_IS_NON_NEGATIVE))
        bt_sleep_for(core, coroutine, what->valuedouble);
    else
        bt_fail(
            &call->error, BT_INVALID,
            "a coroutine yields nothing, milliseconds, 'fixed', 'endOfFrame' or another coroutine");
}

static bt_tween *tween_from(bt_core *core, bt_call *call, bt_scene *scene, bt_object *object,
                            const bt_json *options) {
    bt_easing easing;
    if (!bt_check_argument("tween", options, BT_IS_TWEEN_OPTIONS, &call->error) ||
        !bt_easing_read(bt_json_text(options, "easing"), &easing, &call->error))
        return NULL;
    bt_tween *tween =
        bt_tween_new(core, scene, object,
                     bt_json_number(options, "duration", BT_DEFAULT_TWEEN_DURATION), easing);
    tween->thing.persistent = bt_json_flag(options, "persistent", false);
    tween->promised = true;
    bt_reply_id(call, tween);
    return tween;
}

static bt_shape light_of(const bt_json *goal) {
    return bt_equal(goal->string, "fog") ? BT_IS_FOG : BT_IS_AMBIENT;
}

static bool check_goal(const bt_scene *scene, const bt_object *object, const bt_json *goal,
                       bt_error *error) {
    if (!object) return bt_light_check(scene, light_of(goal), goal, error);
    bt_key key = bt_key_named(goal->string, object->type);
    if (key >= BT_TWEENABLE_KEYS)
        return bt_fail(error, BT_INVALID,
                       "tween: '%s' is not a number of this object; set it instead", goal->string);
    if (!bt_object_check(object, key, goal, error)) return false;
    return bt_number_fits(object->numbers[key], BT_IS_NUMBER) ||
           bt_fail(error, BT_INVALID, "tween: '%s' has no value to start from; set one first",
                   goal->string);
}

void bt_call_tween(bt_core *core, bt_call *call) {
    bt_scene *scene = bt_arg_scene(core, call, 0);
    bt_object *object = scene && bt_arg_id(call, 1) ? bt_arg_object(core, call, 1) : NULL;
    if (call->error.code) return;
    BT_JSON_EACH (goal, call->arguments[2])
        if (!check_goal(scene, object, goal, &call->error)) return;
    bt_tween *tween =
        tween_from(core, call, object ? object->actor.scene : scene, object, call->arguments[3]);
    if (!tween) return;
    tween->scripted = bt_arg_flag(call, 4);
    BT_JSON_EACH (goal, call->arguments[2]) {
        if (object)
            bt_tween_move(tween, &object->numbers[bt_key_named(goal->string, object->type)],
                          goal->valuedouble);
        else
            bt_light_change(core, scene, light_of(goal), goal, tween);
    }
}

void bt_call_shake(bt_core *core, bt_call *call) {
    bt_object *camera = bt_arg_object(core, call, 0);
    if (!camera || !check_time("shake", call->arguments[1], &call->error)) return;
    if (!bt_has_trait(camera, BT_VIEWS)) {
        bt_fail(&call->error, BT_INVALID, "shake: only a camera shakes; use scene.camera");
        return;
    }
    bt_tween *tween = tween_from(core, call, camera->actor.scene, camera, call->arguments[2]);
    if (tween) tween->shake = bt_arg_number(call, 1);
}
