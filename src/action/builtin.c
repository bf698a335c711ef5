#include "action/builtin.h"

#include "action/staging.h"
#include "base/suggest.h"
#include "file/color.h"
#include "load/definition.h"
#include "object/instance.h"
#include "object/property.h"
#include "object/tree.h"
#include "scene/attach.h"
#include "scene/preload.h"
#include "scene/switch.h"
#include "sound/mixer.h"
#include "time/tween.h"
#include "view/camera.h"

#include <math.h>
#include <string.h>

enum { DISSOLVE = 300, MOVE = 500, PAN = 1000, SHAKE = 500, SHAKE_STRENGTH = 24 };

static const bt_easing smooth = {.in = true, .out = true};

static bt_resource *scene_of(const bt_act *act) {
    return bt_resource_named(act->core, BT_MEDIA_SCENE, act->text[0]);
}

static bool await(const bt_act *act, const bt_request *request) {
    act->script->request.awaited = bt_id(request);
    return true;
}

static bool switch_scene(const bt_act *act) {
    bt_json *options = cJSON_CreateObject();
    double duration = bt_act_duration(act, 1, NAN);
    if (!isnan(duration)) bt_json_set(options, "fadeDuration", cJSON_CreateNumber(duration));
    bt_switch *request =
        bt_switch_to(act->core, scene_of(act), options->child ? options : NULL, act->error);
    cJSON_Delete(options);
    return request && await(act, &request->request);
}

static bool load_scene(const bt_act *act) {
    return bt_preload(act->core, scene_of(act), BT_SHALLOW);
}

static bool preload(const bt_act *act) {
    return bt_preload(act->core, scene_of(act), BT_WHOLE);
}

static bool has_scene(const bt_act *act) {
    return act->scene ||
           bt_fail(act->error, BT_STATE, "there is no current scene; switch to one first");
}

typedef struct {
    bt_suggestion id;
    bt_object *found;
} search;

static void search_scene(bt_core *core, bt_scene *scene, void *context) {
    search *work = context;
    if (!work->found && !scene->departure) work->found = bt_tree_find(scene, work->id.wrong);
    for (uint32_t i = 0; !work->found && i < scene->ids.capacity; i++)
        if (scene->ids.slots[i].key) bt_suggest(&work->id, scene->ids.slots[i].key);
    if (!work->found) bt_each_nested(core, scene, search_scene, context);
}

/* Looks in the act's own scene first, and then in every other. */
static bt_object *find(const bt_act *act, const char *id) {
    search work = {{.wrong = id}, NULL};
    if (act->scene) search_scene(act->core, act->scene, &work);
    if (!work.found) bt_each_nested(act->core, NULL, search_scene, &work);
    if (work.found) return work.found;
    bt_fail(act->error, BT_NOT_FOUND, "no object '%s'", id);
    bt_error_mend(act->error, &work.id, "give an object in the scene that id");
    return NULL;
}

static bool attach_scene(const bt_act *act) {
    bt_object *host = act->text[1] ? find(act, act->text[1]) : NULL;
    if (act->text[1] && !host) return false;
    return await(act, bt_attach(act->core, scene_of(act),
                                (bt_target){host ? host->actor.scene : NULL, host, 0}, true));
}

static bool detach_scene(const bt_act *act) {
    bt_detach(act->core, scene_of(act), NULL);
    return true;
}

char *bt_show_path(const bt_core *core, const char *id, const char *image) {
    const char *pattern =
                   bt_json_text(bt_json_get(bt_project_key(core, "characters"), id), "image"),
               *gap = pattern;
    while (gap && *gap && !bt_starts_with(gap, "{}")) gap++;
    if (!image) return gap && !*gap ? bt_copy(pattern) : NULL;
    if (!gap || !*gap || strchr(image, '.') || strchr(image, '/')) return bt_copy(image);
    return bt_format("%.*s%s%s", (int)(gap - pattern), pattern, image, gap + 2);
}

/* Whether the action can go on. If not, it runs again when the image is here. */
static bool image_ready(const bt_act *act, const char *path) {
    if (!path || act->script->decoded) return true;
    bt_bundle_open(act->core, &act->script->image, bt_resource_at(act->core, BT_MEDIA_IMAGE, path),
                   BT_SHALLOW);
    return false;
}

static void dissolve(const bt_act *act, bt_object *object, double duration) {
    object->dissolve = (float)duration;
    if (duration != 0) bt_object_touch(act->core, object, BT_BIT(BT_DIRTY_DISSOLVE));
}

/* Bottom centre of what the camera will be showing. */
static bt_object *make_sprite(const bt_act *act) {
    double size[2];
    bt_definition_size(act->core, act->scene->definition, size);
    bt_object *sprite = bt_staging_make(act->core, act->scene, act->text[0], act->error),
              *camera = bt_camera_main(act->scene);
    if (!sprite) return NULL;
    const char *name =
        bt_json_text(bt_json_get(bt_project_key(act->core, "characters"), act->text[0]), "name");
    bt_staging_put(act->core, sprite, BT_KEY_ALT, cJSON_CreateString(name ? name : act->text[0]));
    bt_staging_put(act->core, sprite, BT_KEY_ANCHOR,
                   cJSON_CreateDoubleArray((double[]){0.5, 1}, 2));
    for (int axis = 0; axis < 2; axis++) {
        double pan = camera ? bt_tweens_goal(&camera->actor.thing, &camera->numbers[axis]) : 0;
        bt_staging_put(act->core, sprite, (bt_key)axis,
                       cJSON_CreateNumber(pan + size[axis] / (2 - axis)));
    }
    return sprite;
}

static bool show_image(const bt_act *act, const char *path) {
    bt_object *object = find(act, act->text[0]);
    if (!object && !path) return false;
    bt_error_clear(act->error);
    if (object && path && bt_key_named("src", object->type) == BT_KEYS)
        return bt_fail(act->error, BT_INVALID, "'%s' cannot show an image; make its type image",
                       act->text[0]);
    if (!image_ready(act, path)) return true;
    if (!object && !(has_scene(act) && (object = make_sprite(act)))) return false;
    dissolve(act, object, bt_act_duration(act, 2, DISSOLVE));
    if (path) bt_staging_put(act->core, object, BT_KEY_SRC, cJSON_CreateString(path));
    bt_staging_put(act->core, object, BT_KEY_ENABLED, cJSON_CreateTrue());
    return true;
}

static bool show(const bt_act *act) {
    char *path =
        bt_show_path(act->core, act->text[0], act->text[1] && *act->text[1] ? act->text[1] : NULL);
    bool fine = show_image(act, path);
    free(path);
    return fine;
}

static bool hide(const bt_act *act) {
    bt_object *object = find(act, act->text[0]);
    /* A character who has not appeared in this scene is hidden already. */
    if (!object && bt_json_get(bt_project_key(act->core, "characters"), act->text[0]))
        return bt_error_clear(act->error), true;
    if (!object) return false;
    dissolve(act, object, bt_act_duration(act, 1, DISSOLVE));
    bt_staging_put(act->core, object, BT_KEY_ENABLED, cJSON_CreateFalse());
    return true;
}

static void glide(const bt_act *act, bt_object *object, const bt_key *keys, const double *values,
                  int count, double duration) {
    bt_tween *tween = duration > 0
                          ? bt_tween_new(act->core, object->actor.scene, object, duration, smooth)
                          : NULL;
    for (int i = 0; i < count; i++) {
        if (object->type != BT_TYPE_CAMERA) bt_staging_note(object, keys[i]);
        bt_tweens_release(&object->actor.thing, &object->numbers[keys[i]]);
        if (tween)
            bt_tween_move(tween, &object->numbers[keys[i]], values[i]);
        else
            bt_object_put_number(act->core, object, keys[i], values[i]);
    }
}

static bool move(const bt_act *act) {
    bt_object *object = find(act, act->text[0]);
    if (object)
        glide(act, object, (bt_key[]){BT_KEY_X, BT_KEY_Y}, act->number + 1, 2,
              bt_act_duration(act, 3, MOVE));
    return object;
}

static bt_object *main_camera(const bt_act *act) {
    bt_object *camera = has_scene(act) ? bt_camera_main(act->scene) : NULL;
    if (act->scene && !camera)
        bt_fail(act->error, BT_STATE, "the scene has no enabled camera; enable one");
    return camera;
}

static bool camera(const bt_act *act) {
    if (!(act->number[2] > 0))
        return bt_fail(act->error, BT_INVALID, "zoom: must be a number above 0");
    bt_object *object = main_camera(act);
    if (object)
        glide(act, object, (bt_key[]){BT_KEY_X, BT_KEY_Y, BT_KEY_ZOOM}, act->number, 3,
              bt_act_duration(act, 3, PAN));
    return object;
}

static bool shake(const bt_act *act) {
    bt_object *object = main_camera(act);
    double duration = bt_act_duration(act, 0, SHAKE);
    if (object && duration > 0)
        bt_tween_new(act->core, act->scene, object, duration, (bt_easing){0})->shake =
            isnan(act->number[1]) ? SHAKE_STRENGTH : act->number[1];
    return object;
}

static bool background(const bt_act *act) {
    double color[3];
    bool plain = bt_color_read(act->text[0], color),
         through_black = act->text[1] && bt_equal_folded(act->text[1], "fade");
    if (act->text[1] && !through_black && !bt_equal_folded(act->text[1], "dissolve"))
        return bt_fail(act->error, BT_INVALID,
                       "'%s' is neither fade nor dissolve; write one of them", act->text[1]);
    if (!has_scene(act)) return false;
    if (!image_ready(act, plain ? NULL : act->text[0])) return true;
    bt_object *backdrop = bt_staging_backdrop(act->core, act->scene, act->error);
    if (!backdrop) return false;
    dissolve(act, backdrop, bt_act_duration(act, 2, 2 * DISSOLVE) * (through_black ? -1 : 1));
    bt_staging_put(act->core, backdrop, plain ? BT_KEY_COLOR : BT_KEY_SRC,
                   cJSON_CreateString(act->text[0]));
    bt_staging_put(act->core, backdrop, plain ? BT_KEY_SRC : BT_KEY_COLOR, NULL);
    return true;
}

bt_json *bt_play_sources(const char *text) {
    bt_json *list = cJSON_CreateArray();
    for (const char *end = text; end; text = end + 1) {
        end = strchr(text, '|');
        char *path = bt_copy_span(text, end ? (size_t)(end - text) : strlen(text));
        cJSON_AddItemToArray(list, cJSON_CreateString(path));
        free(path);
        if (!end) break;
    }
    return list;
}

static bool play(const bt_act *act) {
    bool music = bt_equal(act->text[0], "music");
    if (act->script->skipping && !music) return true;
    bt_json *source = bt_play_sources(act->text[1]);
    bool fine = bt_check_argument("path", source, BT_IS_TRACK, act->error);
    if (fine)
        bt_play(act->core, act->text[0], source,
                (bt_play_options){1, bt_act_duration(act, 2, -1), music});
    cJSON_Delete(source);
    return fine;
}

static bool stop(const bt_act *act) {
    bt_channel_stop(act->core, bt_channel_named(act->core, act->text[0]),
                    bt_act_duration(act, 1, 0));
    return true;
}

static bool wait(const bt_act *act) {
    act->script->until = act->core->time + act->number[0];
    return true;
}

const bt_action_type *bt_action_types(void) {
    static const bt_action_type builtins[] = {
#define BT_VERB(code, name, arguments, usage, run, manner) {name, arguments, usage, run},
#include "base/actions.def"
#undef BT_VERB
        {0}};
    return builtins;
}

void bt_action_guess(bt_core *core, const bt_json *action) {
    bt_error ignored = {0};
    bt_act act = {.core = core, .error = &ignored};
    const bt_action_type *builtin = bt_act_read(&act, action);
    bt_error_clear(&ignored);
    if (!builtin) return;
    double color[3];
    char *image = builtin->run == show ? bt_show_path(core, act.text[0], act.text[1])
                  : builtin->run == background && !bt_color_read(act.text[0], color)
                      ? bt_copy(act.text[0])
                      : NULL;
    if (image) bt_guess(core, bt_resource_at(core, BT_MEDIA_IMAGE, image));
    free(image);
    if (!bt_predicts(core)) return;
    if (*builtin->arguments == 's' && builtin->run != detach_scene) bt_guess(core, scene_of(&act));
    if (builtin->run != play) return;
    bt_json *source = bt_play_sources(act.text[1]);
    bt_resource *sound = bt_resource_of(core, BT_MEDIA_AUDIO, source);
    sound->music |= bt_equal(act.text[0], "music");
    bt_guess(core, sound);
    cJSON_Delete(source);
}
