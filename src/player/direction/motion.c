/* The actions Move, Tween, Camera and Shake. */
#include "player/direction/motion.h"

#include "load/late.h"
#include "object/property.h"
#include "player/direction/subject.h"
#include "save/staging.h"
#include "time/tween.h"

#include <math.h>

/* The durations and the strength that an action has unless it gives its own. */
enum { PAN = 1000, SHAKE = 500, STRENGTH = 24 };

bt_goals bt_goals_of(const bt_act *act) {
    bt_goals goals;
    for (bt_key key = 0; key < BT_TWEENABLE_KEYS; key++) {
        bool is_taken = bt_parameter_named(act->arguments.declaration, bt_key_name(key));
        goals.of[key] = is_taken ? bt_act_number(act, bt_key_name(key), NAN) : NAN;
    }
    return goals;
}

bool bt_goals_fit(const bt_act *act, const bt_goals *goals, const bt_object *object) {
    for (bt_key key = 0; key < BT_TWEENABLE_KEYS; key++) {
        bool fits = bt_has_trait(object, BT_VIEWS) ? bt_staging_is_of_view(key)
                                                   : bt_type_takes(object->type, key);
        if (!fits && !isnan(goals->of[key]))
            return bt_fail(act->error, BT_INVALID, "this type of object has no '%s'; remove that",
                           bt_key_name(key));
    }
    return true;
}

static double at_rest(const bt_object *object, bt_key key) {
    return bt_tweens_goal(&object->actor.thing, &object->numbers[key]);
}

void bt_goals_place(const bt_act *act, bt_goals *goals, const bt_object *object, bt_place place) {
    double point[2], scale = goals->of[BT_KEY_SCALE];
    bt_place_locate(act->core, object, place, isnan(scale) ? at_rest(object, BT_KEY_SCALE) : scale,
                    point);
    if (isnan(goals->of[BT_KEY_X])) goals->of[BT_KEY_X] = point[0];
    if (isnan(goals->of[BT_KEY_Y])) goals->of[BT_KEY_Y] = point[1];
}

bool bt_goals_move(const bt_goals *goals, const bt_object *object) {
    for (bt_key key = 0; key < BT_TWEENABLE_KEYS; key++)
        if (!isnan(goals->of[key]) && goals->of[key] != at_rest(object, key)) return true;
    return false;
}

static bt_easing easing_of(const bt_act *act) {
    const char *name = bt_act_text(act, "easing");
    bt_easing easing = {.in = true, .out = true};
    if (name) bt_easing_read(name, &easing, act->error); /* it was read when it was bound */
    return easing;
}

void bt_glide(const bt_act *act, bt_object *object, const bt_goals *goals, double duration) {
    bt_tween *tween = NULL;
    for (bt_key key = 0; key < BT_TWEENABLE_KEYS; key++) {
        if (isnan(goals->of[key])) continue;
        if (!tween && duration > 0)
            tween = bt_tween_new(act->core, object->actor.scene, object, duration, easing_of(act));
        bt_staging_note(object, key);
        bt_tweens_release(&object->actor.thing, &object->numbers[key]);
        if (tween)
            bt_tween_move(tween, &object->numbers[key], goals->of[key]);
        else
            bt_object_put_number(act->core, object, key, goals->of[key]);
    }
}

static bool move(const bt_act *act, bt_object *object, const bt_goals *goals, double usual) {
    if (!object || !bt_goals_fit(act, goals, object)) return false;
    double duration = bt_act_duration(act, "duration", usual);
    bt_glide(act, object, goals, duration);
    bt_act_wait_if_told(act, duration);
    return true;
}

bool bt_run_move(const bt_act *act) {
    assert(bt_late_is_here(act->core, BT_BASICS));
    bt_object *object = bt_act_subject_or_camera(act, bt_act_text(act, "id"));
    bt_goals goals = bt_goals_of(act);
    if (object && isnan(goals.of[BT_KEY_X])) {
        bt_place place;
        if (!bt_place_for(act, object, bt_act_text(act, "x"), &place)) return false;
        bt_goals_place(act, &goals, object, place);
    }
    return move(act, object, &goals, BT_MOVE_DURATION);
}

bool bt_run_tween(const bt_act *act) {
    assert(bt_late_is_here(act->core, BT_BASICS));
    bt_goals goals = bt_goals_of(act);
    return move(act, bt_act_subject_or_camera(act, bt_act_text(act, "id")), &goals,
                BT_MOVE_DURATION);
}

bool bt_run_camera(const bt_act *act) {
    assert(bt_late_is_here(act->core, BT_BASICS));
    bt_goals goals = bt_goals_of(act);
    return move(act, bt_act_camera(act), &goals, PAN);
}

bool bt_run_shake(const bt_act *act) {
    assert(bt_late_is_here(act->core, BT_BASICS));
    bt_object *camera = bt_act_camera(act);
    double duration = bt_act_duration(act, "duration", SHAKE);
    if (camera && duration > 0) {
        bt_tween *tween = bt_tween_new(act->core, act->scene, camera, duration, (bt_easing){0});
        tween->shake = bt_act_number(act, "strength", STRENGTH);
    }
    return camera != NULL;
}
