#include "time/tween.h"

#include "object/property.h"
#include "object/tree.h"
#include "time/timing.h"

static void release_tween(bt_core *core, void *thing) {
    bt_tween *tween = thing;
    bt_list_remove(&tween->running);
    if (tween->shake != 0) { /* one that is cancelled must not leave its camera off its mark */
        tween->object->shake[0] = tween->object->shake[1] = 0;
        bt_object_touch(core, tween->object, BT_BIT(BT_KEY_X));
    }
    BT_FREE(tween->motions);
}

static bt_thing *owner_of(const bt_tween *tween) {
    return tween->object ? &tween->object->actor.thing : &tween->scene->actor.thing;
}

/* A tween that onStart awaits must run, so its scene counts as started from that call on. */
static bool begin(const bt_core *core, bt_tween *tween) {
    if (tween->began < 0 && tween->scene->phase >= BT_STARTING) tween->began = core->time;
    return tween->began >= 0;
}

bt_tween *bt_tween_new(bt_core *core, bt_scene *scene, bt_object *object, double duration,
                       bt_easing easing) {
    bt_tween *tween = bt_thing_new(core, sizeof *tween, BT_TWEEN, NULL, release_tween);
    tween->scene = scene;
    tween->object = object;
    tween->duration = duration;
    tween->easing = easing;
    tween->began = -1;
    begin(core, tween);
    bt_thing_move(tween, &owner_of(tween)->ties);
    bt_list_append(&core->timing->tweens, &tween->running, tween);
    return tween;
}

static bt_motion *motion_of(const bt_thing *owner, const double *at) {
    BT_EACH_INSIDE (bt_tween, tween, owner->ties) {
        if (tween->thing.kind != BT_TWEEN) continue;
        BT_EACH (i, tween->motions)
            if (tween->motions.at[i].at == at) return &tween->motions.at[i];
    }
    return NULL;
}

void bt_tweens_release(bt_thing *owner, const double *at) {
    bt_motion *motion = motion_of(owner, at);
    if (motion) motion->at = NULL;
}

double bt_tweens_goal(const bt_thing *owner, const double *at) {
    const bt_motion *motion = motion_of(owner, at);
    return motion ? motion->to : *at;
}

void bt_tween_move(bt_tween *tween, double *at, double to) {
    bt_tweens_release(owner_of(tween), at);
    BT_PUSH(tween->motions, (bt_motion){at, *at, to});
}

/* An easing may overshoot, and must not take a size below nothing. */
static double bounded(bt_key key, double value) {
    bt_shape shape = bt_key_shape(key);
    double least = shape == BT_IS_POSITIVE ? 1e-6 : 0;
    if (shape != BT_IS_NUMBER && value < least) return least;
    return shape == BT_IS_FRACTION && value > 1 ? 1 : value;
}

static void show(bt_core *core, bt_tween *tween, double t) {
    double eased = bt_ease(tween->easing, t);
    bt_object *object = tween->object;
    BT_EACH (i, tween->motions) {
        bt_motion motion = tween->motions.at[i];
        double value = motion.from * (1 - eased) + motion.to * eased;
        if (motion.at && object) {
            bt_key key = (bt_key)(motion.at - object->numbers);
            assert(key < BT_TWEENABLE_KEYS);
            bt_object_put_number(core, object, key, bounded(key, value));
        } else if (motion.at) {
            *motion.at = value;
            tween->scene->relit = true;
            bt_scene_touch(core, tween->scene);
        }
    }
    if (tween->shake == 0 || !object) return;
    /* Two rates that never fall into step, dying away. */
    double reach = core->reduced_motion ? 0 : tween->shake * (1 - eased),
           seconds = t * tween->duration / 1000;
    object->shake[0] = reach * bt_sin_turns(seconds * 13);
    object->shake[1] = reach * bt_sin_turns(seconds * 17.3) * 0.6;
    bt_object_touch(core, object, BT_BIT(BT_KEY_X));
}

static double progress(const bt_core *core, const bt_tween *tween) {
    double elapsed = core->time - tween->began;
    return elapsed >= tween->duration ? 1 : elapsed / tween->duration;
}

static void finish(bt_core *core, void *thing, int detail) {
    (void)detail;
    if (((bt_tween *)thing)->promised) bt_emit_resolve(core, bt_id(thing), NULL);
    bt_thing_free(core, thing);
}

static void ease_script(bt_core *core, void *thing, int detail) {
    (void)detail;
    bt_tween *tween = thing;
    bt_emit_ease(core, bt_id(tween), bt_ease(tween->easing, progress(core, tween)));
}

void bt_tweens_run(bt_core *core, void *thing, int detail) {
    (void)thing;
    (void)detail;
    BT_LIST_EACH (bt_tween, tween, core->timing->tweens, running) {
        if (core->paused || !begin(core, tween)) continue;
        double t = progress(core, tween);
        show(core, tween, t);
        if (tween->scripted) bt_then(core, ease_script, tween, 0);
        if (t == 1) bt_then(core, finish, tween, 0);
    }
}

bool bt_tweens_want_frames(bt_core *core) {
    bool moving = false;
    BT_LIST_EACH (bt_tween, tween, core->timing->tweens, running) moving |= begin(core, tween);
    return moving && !core->paused;
}
