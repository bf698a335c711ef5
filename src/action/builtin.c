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

static bt_resource *scene_of(const bt_cue *cue) {
    return bt_resource_named(cue->core, BT_MEDIA_SCENE, cue->text[0]);
}

static bool await(const bt_cue *cue, const bt_request *request) {
    cue->script->request.awaited = bt_id(request);
    return true;
}

static bool switch_scene(const bt_cue *cue) {
    bt_json *options = cJSON_CreateObject();
    double duration = bt_cue_duration(cue, 1, NAN);
    if (!isnan(duration)) bt_json_set(options, "fadeDuration", cJSON_CreateNumber(duration));
    bt_switch *request =
        bt_switch_to(cue->core, scene_of(cue), options->child ? options : NULL, cue->error);
    cJSON_Delete(options);
    return request && await(cue, &request->request);
}

static bool load_scene(const bt_cue *cue) {
    return bt_preload(cue->core, scene_of(cue), BT_SHALLOW);
}

static bool preload(const bt_cue *cue) {
    return bt_preload(cue->core, scene_of(cue), BT_WHOLE);
}

static bool has_scene(const bt_cue *cue) {
    return cue->scene ||
           bt_fail(cue->error, BT_STATE, "there is no current scene; switch to one first");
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

/* Looks in the cue's own scene first, and then in every other. */
static bt_object *find(const bt_cue *cue, const char *id) {
    search work = {{.wrong = id}, NULL};
    if (cue->scene) search_scene(cue->core, cue->scene, &work);
    if (!work.found) bt_each_nested(cue->core, NULL, search_scene, &work);
    if (work.found) return work.found;
    bt_fail(cue->error, BT_NOT_FOUND, "no object '%s'", id);
    bt_error_mend(cue->error, &work.id, "give an object in the scene that id");
    return NULL;
}

static bool attach_scene(const bt_cue *cue) {
    bt_object *host = cue->text[1] ? find(cue, cue->text[1]) : NULL;
    if (cue->text[1] && !host) return false;
    return await(cue, bt_attach(cue->core, scene_of(cue),
                                (bt_target){host ? host->actor.scene : NULL, host, 0}, true));
}

static bool detach_scene(const bt_cue *cue) {
    bt_detach(cue->core, scene_of(cue), NULL);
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
static bool image_ready(const bt_cue *cue, const char *path) {
    if (!path || cue->script->decoded) return true;
    bt_bundle_open(cue->core, &cue->script->image, bt_resource_at(cue->core, BT_MEDIA_IMAGE, path),
                   BT_SHALLOW);
    return false;
}

static void dissolve(const bt_cue *cue, bt_object *object, double duration) {
    object->dissolve = (float)duration;
    if (duration != 0) bt_object_touch(cue->core, object, BT_BIT(BT_DIRTY_DISSOLVE));
}

/* Bottom centre of what the camera will be showing. */
static bt_object *make_sprite(const bt_cue *cue) {
    double size[2];
    bt_definition_size(cue->core, cue->scene->definition, size);
    bt_object *sprite = bt_staging_make(cue->core, cue->scene, cue->text[0], cue->error),
              *camera = bt_camera_main(cue->scene);
    if (!sprite) return NULL;
    const char *name =
        bt_json_text(bt_json_get(bt_project_key(cue->core, "characters"), cue->text[0]), "name");
    bt_staging_put(cue->core, sprite, BT_KEY_ALT, cJSON_CreateString(name ? name : cue->text[0]));
    bt_staging_put(cue->core, sprite, BT_KEY_ANCHOR,
                   cJSON_CreateDoubleArray((double[]){0.5, 1}, 2));
    for (int axis = 0; axis < 2; axis++) {
        double pan = camera ? bt_tweens_goal(&camera->actor.thing, &camera->numbers[axis]) : 0;
        bt_staging_put(cue->core, sprite, (bt_key)axis,
                       cJSON_CreateNumber(pan + size[axis] / (2 - axis)));
    }
    return sprite;
}

static bool show_image(const bt_cue *cue, const char *path) {
    bt_object *object = find(cue, cue->text[0]);
    if (!object && !path) return false;
    bt_error_clear(cue->error);
    if (object && path && bt_key_named("src", object->type) == BT_KEYS)
        return bt_fail(cue->error, BT_INVALID, "'%s' cannot show an image; make its type image",
                       cue->text[0]);
    if (!image_ready(cue, path)) return true;
    if (!object && !(has_scene(cue) && (object = make_sprite(cue)))) return false;
    dissolve(cue, object, bt_cue_duration(cue, 2, DISSOLVE));
    if (path) bt_staging_put(cue->core, object, BT_KEY_SRC, cJSON_CreateString(path));
    bt_staging_put(cue->core, object, BT_KEY_ENABLED, cJSON_CreateTrue());
    return true;
}

static bool show(const bt_cue *cue) {
    char *path =
        bt_show_path(cue->core, cue->text[0], cue->text[1] && *cue->text[1] ? cue->text[1] : NULL);
    bool fine = show_image(cue, path);
    free(path);
    return fine;
}

static bool hide(const bt_cue *cue) {
    bt_object *object = find(cue, cue->text[0]);
    /* A character who has not appeared in this scene is hidden already. */
    if (!object && bt_json_get(bt_project_key(cue->core, "characters"), cue->text[0]))
        return bt_error_clear(cue->error), true;
    if (!object) return false;
    dissolve(cue, object, bt_cue_duration(cue, 1, DISSOLVE));
    bt_staging_put(cue->core, object, BT_KEY_ENABLED, cJSON_CreateFalse());
    return true;
}

static void glide(const bt_cue *cue, bt_object *object, const bt_key *keys, const double *values,
                  int count, double duration) {
    bt_tween *tween = duration > 0
                          ? bt_tween_new(cue->core, object->actor.scene, object, duration, smooth)
                          : NULL;
    for (int i = 0; i < count; i++) {
        if (object->type != BT_TYPE_CAMERA) bt_staging_note(object, keys[i]);
        bt_tweens_release(&object->actor.thing, &object->numbers[keys[i]]);
        if (tween)
            bt_tween_move(tween, &object->numbers[keys[i]], values[i]);
        else
            bt_object_put_number(cue->core, object, keys[i], values[i]);
    }
}

static bool move(const bt_cue *cue) {
    bt_object *object = find(cue, cue->text[0]);
    if (object)
        glide(cue, object, (bt_key[]){BT_KEY_X, BT_KEY_Y}, cue->number + 1, 2,
              bt_cue_duration(cue, 3, MOVE));
    return object;
}

static bt_object *main_camera(const bt_cue *cue) {
    bt_object *camera = has_scene(cue) ? bt_camera_main(cue->scene) : NULL;
    if (cue->scene && !camera)
        bt_fail(cue->error, BT_STATE, "the scene has no enabled camera; enable one");
    return camera;
}

static bool camera(const bt_cue *cue) {
    if (!(cue->number[2] > 0))
        return bt_fail(cue->error, BT_INVALID, "zoom: must be a number above 0");
    bt_object *object = main_camera(cue);
    if (object)
        glide(cue, object, (bt_key[]){BT_KEY_X, BT_KEY_Y, BT_KEY_ZOOM}, cue->number, 3,
              bt_cue_duration(cue, 3, PAN));
    return object;
}

static bool shake(const bt_cue *cue) {
    bt_object *object = main_camera(cue);
    double duration = bt_cue_duration(cue, 0, SHAKE);
    if (object && duration > 0)
        bt_tween_new(cue->core, cue->scene, object, duration, (bt_easing){0})->shake =
            isnan(cue->number[1]) ? SHAKE_STRENGTH : cue->number[1];
    return object;
}

static bool background(const bt_cue *cue) {
    double color[3];
    bool plain = bt_color_read(cue->text[0], color),
         through_black = cue->text[1] && bt_equal_folded(cue->text[1], "fade");
    if (cue->text[1] && !through_black && !bt_equal_folded(cue->text[1], "dissolve"))
        return bt_fail(cue->error, BT_INVALID,
                       "'%s' is neither fade nor dissolve; write one of them", cue->text[1]);
    if (!has_scene(cue)) return false;
    if (!image_ready(cue, plain ? NULL : cue->text[0])) return true;
    bt_object *backdrop = bt_staging_backdrop(cue->core, cue->scene, cue->error);
    if (!backdrop) return false;
    dissolve(cue, backdrop, bt_cue_duration(cue, 2, 2 * DISSOLVE) * (through_black ? -1 : 1));
    bt_staging_put(cue->core, backdrop, plain ? BT_KEY_COLOR : BT_KEY_SRC,
                   cJSON_CreateString(cue->text[0]));
    bt_staging_put(cue->core, backdrop, plain ? BT_KEY_SRC : BT_KEY_COLOR, NULL);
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

static bool play(const bt_cue *cue) {
    bool music = bt_equal(cue->text[0], "music");
    if (cue->script->skipping && !music) return true;
    bt_json *source = bt_play_sources(cue->text[1]);
    bool fine = bt_check_argument("path", source, BT_IS_TRACK, cue->error);
    if (fine)
        bt_play(cue->core, cue->text[0], source,
                (bt_play_options){1, bt_cue_duration(cue, 2, -1), music});
    cJSON_Delete(source);
    return fine;
}

static bool stop(const bt_cue *cue) {
    bt_channel_stop(cue->core, bt_channel_named(cue->core, cue->text[0]),
                    bt_cue_duration(cue, 1, 0));
    return true;
}

static bool wait(const bt_cue *cue) {
    cue->script->until = cue->core->time + cue->number[0];
    return true;
}

const bt_builtin *bt_builtins(void) {
    static const bt_builtin builtins[] = {
#define BT_VERB(code, name, arguments, usage, run, manner) {name, arguments, usage, run},
#include "base/actions.def"
#undef BT_VERB
        {0}};
    return builtins;
}

void bt_action_guess(bt_core *core, const bt_json *action) {
    bt_error ignored = {0};
    bt_cue cue = {.core = core, .error = &ignored};
    const bt_builtin *builtin = bt_cue_read(&cue, action);
    bt_error_clear(&ignored);
    if (!builtin) return;
    double color[3];
    char *image = builtin->run == show ? bt_show_path(core, cue.text[0], cue.text[1])
                  : builtin->run == background && !bt_color_read(cue.text[0], color)
                      ? bt_copy(cue.text[0])
                      : NULL;
    if (image) bt_guess(core, bt_resource_at(core, BT_MEDIA_IMAGE, image));
    free(image);
    if (!bt_predicts(core)) return;
    if (*builtin->arguments == 's' && builtin->run != detach_scene) bt_guess(core, scene_of(&cue));
    if (builtin->run != play) return;
    bt_json *source = bt_play_sources(cue.text[1]);
    bt_resource *sound = bt_resource_of(core, BT_MEDIA_AUDIO, source);
    sound->music |= bt_equal(cue.text[0], "music");
    bt_guess(core, sound);
    cJSON_Delete(source);
}
