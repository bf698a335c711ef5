/* The actions Show and Hide. */
#include "load/late.h"
#include "object/property.h"
#include "player/dialogue/portraits.h"
#include "player/direction/cast.h"
#include "player/direction/motion.h"
#include "player/direction/pictures.h"
#include "player/direction/stacking.h"
#include "player/direction/subject.h"
#include "save/staging.h"
#include "time/tween.h"

#include <math.h>

enum { DISSOLVE = 300 }; /* unless an action gives its own duration */

/* All that a Show names. It is gathered before anything changes, so a fault changes nothing. */
typedef struct {
    const bt_json *character; /* may be NULL */
    bt_object *object;        /* NULL until it has been made */
    bt_object *behind;        /* may be NULL */
    bt_layers layers;
    bt_place at, from;
    bool has_at, has_from;
    bt_goals goals;
} showing;

static bool is_shown(const bt_object *object) {
    return object && object->numbers[BT_KEY_ENABLED] != 0;
}

static bool find_place(const bt_act *act, const bt_object *object, const char *parameter,
                       bt_place *place, bool *given) {
    const char *name = bt_act_text(act, parameter);
    *given = name != NULL;
    return !name || bt_place_for(act, object, name, place);
}

/* A character who is not in this scene has nothing to hide another behind. */
static bool find_behind(const bt_act *act, showing *self, const bt_scene *scene) {
    const char *id = bt_act_text(act, "behind");
    if (!id) return true;
    self->behind = bt_act_subject(act, id);
    if (!self->behind && bt_character_named(act->core, id)) bt_error_clear(act->error);
    if (!self->behind) return !act->error->code;
    return (self->behind->actor.scene == scene && !bt_has_trait(self->behind, BT_UNSEEN) &&
            self->behind->parent == (self->object ? self->object->parent : NULL)) ||
           bt_fail(act->error, BT_INVALID, "'%s' is not beside it in the scene; name one that is",
                   id);
}

static bool can_show(const bt_act *act, const showing *self) {
    const bt_object *object = self->object;
    bool needs_image =
        cJSON_GetArraySize(self->layers.paths) > 1 || self->layers.look || bt_act_text(act, "flip");
    bool takes_it = needs_image ? bt_type_takes(object->type, BT_KEY_OVERLAYS)
                                : !self->layers.paths || bt_type_takes(object->type, BT_KEY_SRC);
    if (!takes_it)
        return bt_fail(act->error, BT_INVALID, "'%s' cannot show an image; make its type image",
                       bt_act_text(act, "id"));
    return bt_goals_fit(act, &self->goals, object);
}

static bool is_portrait_alone(const bt_act *act, const showing *self) {
    if (!bt_json_get(self->character, "side")) return false;
    if (act->of_tags) return !self->object || !act->arguments.look[0];
    return !self->object && !self->layers.paths && !bt_json_get(self->character, "image");
}

static bool gather(const bt_act *act, showing *self) {
    const char *id = bt_act_text(act, "id");
    self->character = bt_character_named(act->core, id);
    self->object = bt_act_subject_if_any(act, id);
    self->goals = bt_goals_of(act);
    const bt_json *look = self->object ? bt_object_value(self->object, BT_KEY_LOOK) : NULL;
    if (!bt_action_layers(act->core, &act->arguments, look, &self->layers, act->error))
        return false;
    if (is_portrait_alone(act, self)) return true;
    if (!self->object && !self->layers.paths && self->character && !act->of_tags)
        return bt_fail(act->error, BT_INVALID, "'%s' has no picture yet; add a word or a path", id);
    if (!self->object && !self->layers.paths) return bt_act_subject(act, id) != NULL;
    if (self->object ? !can_show(act, self) : !bt_act_has_scene(act)) return false;
    const bt_scene *scene = self->object ? self->object->actor.scene : act->scene;
    return find_place(act, self->object, "at", &self->at, &self->has_at) &&
           find_place(act, self->object, "from", &self->from, &self->has_from) &&
           find_behind(act, self, scene);
}

static bt_goals no_goals(void) {
    bt_goals goals;
    for (bt_key key = 0; key < BT_TWEENABLE_KEYS; key++) goals.of[key] = NAN;
    return goals;
}

/* At the bottom centre of what the camera will be showing. */
static bt_object *make_sprite(const bt_act *act, const bt_json *character) {
    bt_core *core = act->core;
    const char *id = character ? character->string : bt_act_text(act, "id");
    const char *name = bt_json_text(character, "name");
    bt_object *sprite = bt_staging_make(core, act->scene, id, act->error);
    if (!sprite) return NULL;
    bt_staging_put(core, sprite, BT_KEY_ALT,
                   cJSON_CreateString(name && !bt_find_text(name, "{") ? name : id));
    bt_staging_put(core, sprite, BT_KEY_ANCHOR, cJSON_CreateDoubleArray((double[]){0.5, 1}, 2));
    bt_goals centre = no_goals();
    bt_goals_place(act, &centre, sprite, (bt_place){BT_IN_VIEW, 0.5, 0});
    bt_glide(act, sprite, &centre, 0);
    return sprite;
}

/* Takes `value`. Returns whether that is a change. */
static bool change(bt_core *core, bt_object *object, bt_key key, bt_json *value) {
    bt_json *present = bt_object_get(object, key);
    bool differs = !bt_json_equal(present, value);
    cJSON_Delete(present);
    if (differs || value) bt_staging_put(core, object, key, value);
    return differs;
}

/* Returns whether it looks different. */
static bool dress(const bt_act *act, bt_object *object, const bt_layers *layers) {
    bool changed = false;
    if (layers->paths) {
        bt_json *overlays = bt_json_copy(layers->paths);
        changed = change(act->core, object, BT_KEY_SRC, cJSON_DetachItemFromArray(overlays, 0));
        changed |= change(act->core, object, BT_KEY_OVERLAYS,
                          overlays->child ? bt_json_copy(overlays) : NULL);
        cJSON_Delete(overlays);
    }
    if (layers->look) change(act->core, object, BT_KEY_LOOK, bt_json_copy(layers->look));
    if (bt_act_text(act, "flip"))
        changed |= change(act->core, object, BT_KEY_FLIP,
                          cJSON_CreateBool(bt_act_flag(act, "flip", false)));
    return changed;
}

/* It begins at the place `from`, with its other keys as they will end. */
static void start_from(const bt_act *act, showing *self) {
    bt_object *object = self->object;
    bt_goals start = self->goals;
    for (bt_key key = BT_KEY_X; key <= BT_KEY_Y; key++) {
        if (isnan(self->goals.of[key]))
            self->goals.of[key] = bt_tweens_goal(&object->actor.thing, &object->numbers[key]);
        start.of[key] = NAN;
    }
    bt_goals_place(act, &start, object, self->from);
    /* One who comes from the side keeps to the level at which they will stand. */
    if (self->from.kind != BT_IN_SCENE) start.of[BT_KEY_Y] = self->goals.of[BT_KEY_Y];
    bt_glide(act, object, &start, 0);
}

static void show(const bt_act *act, showing *self, bool is_new) {
    bt_object *object = self->object;
    bool enters = is_new || !is_shown(object);
    bool changed = dress(act, object, &self->layers);
    bt_staging_put(act->core, object, BT_KEY_ENABLED, cJSON_CreateTrue());
    if (is_new || (enters && (self->layers.look || self->has_at || self->has_from)))
        bt_stack_in_front(act->core, object);
    if (self->behind) bt_stack_behind(act->core, object, self->behind);

    if (self->has_at) bt_goals_place(act, &self->goals, object, self->at);
    if (self->has_from) start_from(act, self);
    bool jumps = enters || act->transition;
    bool moves = self->has_from || (!jumps && bt_goals_move(&self->goals, object));
    double duration = bt_act_duration(act, "duration", moves ? BT_MOVE_DURATION : DISSOLVE);
    bt_glide(act, object, &self->goals, jumps && !moves ? 0 : duration);
    bool walks_in = self->has_from && self->from.kind >= BT_OFF_LEFT;
    if ((enters || changed) && !walks_in) bt_act_dissolve(act, object, duration);
    bt_act_wait_if_told(act, duration);
}

/* A tag brings nobody on stage. */
static void follow_tags(const bt_act *act, const showing *self) {
    if (self->object && dress(act, self->object, &self->layers) && is_shown(self->object))
        bt_act_dissolve(act, self->object, bt_act_duration(act, "duration", DISSOLVE));
}

bool bt_run_show(const bt_act *act) {
    assert(bt_late_is_here(act->core, BT_BASICS));
    showing self = {0};
    bool fine = gather(act, &self), is_new = !self.object;
    if (fine && bt_late_is_here(act->core, BT_RARE)) bt_portrait_follow(act);
    bool on_stage = fine && !is_portrait_alone(act, &self);
    if (on_stage && act->of_tags) {
        follow_tags(act, &self);
    } else if (on_stage) {
        if (is_new) self.object = make_sprite(act, self.character);
        fine = self.object != NULL;
        if (fine) show(act, &self, is_new);
    }
    bt_layers_free(&self.layers);
    return fine;
}

/* Only a likeness of it goes to the place, so it comes back where it stood. */
static void walk_out(const bt_act *act, const bt_object *object, bt_place place, double duration) {
    const double *numbers = object->numbers;
    double point[2];
    bt_place_locate(act->core, object, place, numbers[BT_KEY_SCALE], point);
    bt_emit_exit(act->core, bt_id(object), duration, point[0] - numbers[BT_KEY_X],
                 place.kind == BT_IN_SCENE ? point[1] - numbers[BT_KEY_Y] : 0,
                 place.kind < BT_OFF_LEFT);
}

bool bt_run_hide(const bt_act *act) {
    assert(bt_late_is_here(act->core, BT_BASICS));
    const char *id = bt_act_text(act, "id");
    bt_object *object = bt_act_subject(act, id);
    /* A character who has not appeared in this scene is hidden already. */
    if (!object && bt_character_named(act->core, id)) bt_error_clear(act->error);
    if (!object) return !act->error->code;
    bt_place to;
    bool has_to = false;
    if (!find_place(act, object, "to", &to, &has_to)) return false;
    double duration = bt_act_duration(act, "duration", has_to ? BT_MOVE_DURATION : DISSOLVE);
    if (!has_to)
        bt_act_dissolve(act, object, duration);
    else if (duration > 0 && is_shown(object))
        walk_out(act, object, to, duration);
    bt_staging_put(act->core, object, BT_KEY_ENABLED, cJSON_CreateFalse());
    bt_act_wait_if_told(act, duration);
    return true;
}
