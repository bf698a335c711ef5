/* The actions on objects and cameras. */
#include "load/definition.h"
#include "object/property.h"
#include "object/tree.h"
#include "player/action/act.h"
#include "player/action/files.h"
#include "save/staging.h"
#include "time/tween.h"
#include "view/camera.h"

/* The durations and the strength that an action has unless it gives its own. */
enum {
    DISSOLVE = 300,
    BACKDROP_DISSOLVE = 600,
    MOVE = 500,
    PAN = 1000,
    SHAKE = 500,
    STRENGTH = 24
};

static const bt_easing smooth = {.in = true, .out = true};

static bool has_scene(const bt_act *act) {
    return act->scene ||
           bt_fail(act->error, BT_STATE, "there is no current scene; switch to one first");
}

static const bt_json *character_of(const bt_act *act) {
    return bt_json_get(bt_project_key(act->core, "characters"), bt_act_text(act, "id"));
}

static void dissolve(const bt_act *act, bt_object *object, double duration) {
    object->dissolve = (float)duration;
    if (duration != 0) bt_object_touch(act->core, object, BT_BIT(BT_DIRTY_DISSOLVE));
}

/* Where the main camera's x or y will be once it has come to rest. */
static double pan_of(const bt_scene *scene, bt_key key) {
    const bt_object *camera = bt_camera_main(scene);
    return camera ? bt_tweens_goal(&camera->actor.thing, &camera->numbers[key]) : 0;
}

/* At the bottom centre of what the camera will be showing. */
static bt_object *make_sprite(const bt_act *act) {
    bt_core *core = act->core;
    const char *id = bt_act_text(act, "id"), *name = bt_json_text(character_of(act), "name");
    bt_object *sprite = has_scene(act) ? bt_staging_make(core, act->scene, id, act->error) : NULL;
    if (!sprite) return NULL;
    double size[2];
    bt_definition_size(core, act->scene->definition, size);
    double x = pan_of(act->scene, BT_KEY_X) + size[0] / 2,
           y = pan_of(act->scene, BT_KEY_Y) + size[1];
    bt_staging_put(core, sprite, BT_KEY_ALT, cJSON_CreateString(name ? name : id));
    bt_staging_put(core, sprite, BT_KEY_ANCHOR, cJSON_CreateDoubleArray((double[]){0.5, 1}, 2));
    bt_staging_put(core, sprite, BT_KEY_X, cJSON_CreateNumber(x));
    bt_staging_put(core, sprite, BT_KEY_Y, cJSON_CreateNumber(y));
    return sprite;
}

static bool show_picture(const bt_act *act, const char *path) {
    const char *id = bt_act_text(act, "id");
    bt_object *object = bt_act_find(act, id);
    if (!object && path) {
        bt_error_clear(act->error);
        object = make_sprite(act);
    }
    if (!object) return false;
    if (path && bt_key_named("src", object->type) == BT_KEYS)
        return bt_fail(act->error, BT_INVALID, "'%s' cannot show an image; make its type image",
                       id);
    dissolve(act, object, bt_act_duration(act, "duration", DISSOLVE));
    if (path) bt_staging_put(act->core, object, BT_KEY_SRC, cJSON_CreateString(path));
    bt_staging_put(act->core, object, BT_KEY_ENABLED, cJSON_CreateTrue());
    return true;
}

bool bt_run_show(const bt_act *act) {
    char *path = bt_action_picture(act->core, &act->arguments);
    bool fine = show_picture(act, path);
    free(path);
    return fine;
}

bool bt_run_hide(const bt_act *act) {
    bt_object *object = bt_act_find(act, bt_act_text(act, "id"));
    /* A character who has not appeared in this scene is hidden already. */
    if (!object && character_of(act)) bt_error_clear(act->error);
    if (!object) return !act->error->code;
    dissolve(act, object, bt_act_duration(act, "duration", DISSOLVE));
    bt_staging_put(act->core, object, BT_KEY_ENABLED, cJSON_CreateFalse());
    return true;
}

/* Moves keys to the arguments of the same names. `keys` ends with BT_KEYS. */
static void glide(const bt_act *act, bt_object *object, const bt_key *keys, double duration) {
    bt_tween *tween = duration > 0
                          ? bt_tween_new(act->core, object->actor.scene, object, duration, smooth)
                          : NULL;
    for (; *keys != BT_KEYS; keys++) {
        double *number = &object->numbers[*keys], goal = bt_act_number(act, bt_key_name(*keys), 0);
        bt_staging_note(object, *keys);
        bt_tweens_release(&object->actor.thing, number);
        if (tween)
            bt_tween_move(tween, number, goal);
        else
            bt_object_put_number(act->core, object, *keys, goal);
    }
}

bool bt_run_move(const bt_act *act) {
    static const bt_key keys[] = {BT_KEY_X, BT_KEY_Y, BT_KEYS};
    bt_object *object = bt_act_find(act, bt_act_text(act, "id"));
    if (object) glide(act, object, keys, bt_act_duration(act, "duration", MOVE));
    return object != NULL;
}

static bt_object *main_camera(const bt_act *act) {
    if (!has_scene(act)) return NULL;
    bt_object *camera = bt_camera_main(act->scene);
    if (!camera) bt_fail(act->error, BT_STATE, "the scene has no enabled camera; enable one");
    return camera;
}

bool bt_run_camera(const bt_act *act) {
    static const bt_key keys[] = {BT_KEY_X, BT_KEY_Y, BT_KEY_ZOOM, BT_KEYS};
    bt_object *camera = main_camera(act);
    if (camera) glide(act, camera, keys, bt_act_duration(act, "duration", PAN));
    return camera != NULL;
}

bool bt_run_shake(const bt_act *act) {
    bt_object *camera = main_camera(act);
    double duration = bt_act_duration(act, "duration", SHAKE);
    if (camera && duration > 0) {
        bt_tween *tween = bt_tween_new(act->core, act->scene, camera, duration, (bt_easing){0});
        tween->shake = bt_act_number(act, "strength", STRENGTH);
    }
    return camera != NULL;
}

bool bt_run_background(const bt_act *act) {
    bt_object *backdrop =
        has_scene(act) ? bt_staging_backdrop(act->core, act->scene, act->error) : NULL;
    if (!backdrop) return false;
    double duration = bt_act_duration(act, "duration", BACKDROP_DISSOLVE);
    dissolve(act, backdrop, bt_equal(bt_act_text(act, "effect"), "fade") ? -duration : duration);
    char *path = bt_action_picture(act->core, &act->arguments);
    bt_json *given = cJSON_CreateString(bt_act_text(act, "imageOrColor"));
    bt_staging_put(act->core, backdrop, path ? BT_KEY_SRC : BT_KEY_COLOR, given);
    bt_staging_put(act->core, backdrop, path ? BT_KEY_COLOR : BT_KEY_SRC, NULL);
    free(path);
    return true;
}
