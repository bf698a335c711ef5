#include "player/cinema/animation.h"

#include "load/late.h"
#include "object/actor.h"
#include "object/property.h"
#include "player/cinema/keyframes.h"
#include "player/direction/subject.h"
#include "player/player.h"
#include "save/restore.h"
#include "save/staging.h"

#include <math.h>

#define KEY(name) BT_BIT(BT_KEY_##name)

/* A gesture is a fleeting request, which a load or a step back ends. An endless one is only the
 * request's thing, and a tie of its object. */
typedef struct {
    bt_request request;
    bt_handle object;
    bt_animation animation;
    double until; /* a story time */
} playing;

static void release(bt_core *core, void *thing) {
    (void)core;
    bt_animation_free(&((playing *)thing)->animation);
}

static bool is_shown(const bt_object *object) {
    return object && object->presence != BT_REMOVED && bt_object_is_on(object);
}

static bool poll_gesture(bt_core *core, void *request) {
    const playing *self = request;
    bool is_over = !is_shown(bt_find(core, self->object, BT_OBJECT)) || core->player->skipping ||
                   bt_story_due(core, self->until);
    return is_over && bt_resolve(core, request, NULL);
}

static playing *gesture_of(const bt_core *core, const bt_object *object) {
    BT_LIST_EACH (bt_request, request, core->requests, queued)
        if (request->poll == poll_gesture && ((playing *)request)->object == bt_id(object))
            return (playing *)request;
    return NULL;
}

static playing *endless_of(const bt_object *object) {
    BT_EACH_INSIDE (bt_thing, tie, object->actor.thing.ties)
        if (tie->kind == BT_ANIMATION) return (playing *)tie;
    return NULL;
}

static void send(bt_core *core, const playing *self, const bt_object *object) {
    bt_wire poses = {0};
    bt_animation_put(&poses, &self->animation, object);
    bt_emit_motion(core, core->paused, core->reduced_motion);
    bt_emit_animate(core, bt_id(self), bt_id(object), &poses, self->animation.duration,
                    self->animation.passes);
    bt_wire_free(&poses);
}

/* Keeps a shift's direction and length as the object turns or grows. Harmless on NULL. */
static void realign(bt_core *core, const playing *self, const bt_object *object) {
    if (self && bt_animation_shifts(&self->animation)) send(core, self, object);
}

static bool is_endless(const bt_animation *animation) {
    return animation->passes == INFINITY;
}

/* Takes the animation's keyframes. */
static void play(bt_core *core, bt_object *object, bt_animation *animation) {
    playing *self;
    if (is_endless(animation)) {
        self = bt_thing_new(core, sizeof *self, BT_ANIMATION, &object->actor.thing.ties, release);
    } else {
        bt_thing_free(core, gesture_of(core, object));
        self = bt_request_new(core, sizeof *self, &core->fleeting, poll_gesture, release);
    }
    self->object = bt_id(object);
    self->animation = *animation;
    self->until = core->time + animation->duration * animation->passes;
    animation->keyframes = NULL;
    object->animated = true;
    send(core, self, object);
}

static void report(bt_core *core, const bt_object *object, bt_error *error) {
    bt_text who = {0};
    bt_actor_describe(&who, &object->actor);
    bt_error_prefix(error, who.at);
    BT_FREE(who);
    bt_report(core, error);
}

/* `is_news` if the key has just been set, or the object shown. A gesture plays only then. */
static void play_key(bt_core *core, bt_object *object, bool is_news) {
    const char *name = bt_object_text(object, BT_KEY_ANIMATION);
    bt_animation animation = {0};
    bt_error error = {0};
    if (name && !bt_animation_named(core, name, &animation, &error) && is_news)
        report(core, object, &error);
    if (animation.keyframes && (is_endless(&animation) || (is_news && !bt_restoring(core))))
        play(core, object, &animation);
    bt_animation_free(&animation);
    bt_error_clear(&error);
}

void bt_animation_follow(bt_core *core, bt_object *object, uint64_t dirty) {
    assert(bt_late_is_here(core, BT_CINEMA));
    if (dirty & KEY(ANIMATION) || !is_shown(object)) bt_thing_free(core, endless_of(object));
    if (!is_shown(object)) return;
    if (dirty & (KEY(ROTATION) | KEY(SCALE)) && !bt_has_trait(object, BT_VIEWS)) {
        realign(core, endless_of(object), object);
        realign(core, gesture_of(core, object), object);
    }
    /* One that was removed has lost its ties, and its `src` is touched when it is added again. */
    bool is_news = dirty & (KEY(ANIMATION) | KEY(ENABLED));
    if ((is_news || dirty & KEY(SRC)) && !endless_of(object)) play_key(core, object, is_news);
}

static void stop(bt_core *core, bt_object *object) {
    bt_thing_free(core, gesture_of(core, object));
    if (bt_object_value(object, BT_KEY_ANIMATION))
        bt_staging_put(core, object, BT_KEY_ANIMATION, NULL);
}

bool bt_run_animate(const bt_act *act) {
    assert(bt_late_is_here(act->core, BT_CINEMA));
    bt_core *core = act->core;
    const char *name = bt_act_text(act, "name");
    bt_object *object = bt_act_subject_or_camera(act, bt_act_text(act, "id"));
    if (!object) return false;
    if (!bt_type_takes(object->type, BT_KEY_ANIMATION))
        return bt_fail(act->error, BT_INVALID,
                       "this type of object has no 'animation'; put it in a group");
    bt_animation animation;
    if (!bt_animation_named(core, name, &animation, act->error)) return false;

    if (!animation.keyframes) {
        stop(core, object);
    } else if (is_endless(&animation)) {
        bt_staging_put(core, object, BT_KEY_ANIMATION, cJSON_CreateString(name));
    } else if (!act->sequence->skipping) {
        bt_act_wait_if_told(act, animation.duration * animation.passes);
        play(core, object, &animation);
    }
    bt_animation_free(&animation);
    return true;
}
