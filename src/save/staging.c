#include "save/staging.h"

#include "object/build.h"
#include "object/property.h"
#include "object/removal.h"
#include "object/tree.h"
#include "view/camera.h"
#include "view/light.h"

#define BACKDROP "background"

/* In scene->staged each id has a map of the keys that were changed, with their first values (null
 * for none). The map of an object that the story made also has its "type". */
static bt_json *notes_on(bt_scene *scene, const char *id) {
    if (!scene->staged) scene->staged = cJSON_CreateObject();
    bt_json *notes = bt_json_get(scene->staged, id);
    return notes ? notes : bt_json_set(scene->staged, id, cJSON_CreateObject());
}

/* A backdrop need not have an id. */
static bt_object *object_noted_as(const bt_scene *scene, const char *id) {
    bt_object *object = bt_tree_find(scene, id);
    if (object || !bt_equal(id, BACKDROP)) return object;
    object = bt_tree_first(scene);
    while (object && bt_has_trait(object, BT_UNSEEN)) object = bt_tree_skip(object, NULL);
    return object && bt_has_trait(object, BT_BACKDROP) && object->origin ? object : NULL;
}

/* An id that several objects share names only the first. */
static const char *own_id(const bt_object *object) {
    const char *id = bt_object_text(object, BT_KEY_ID);
    return bt_tree_find(object->actor.scene, id) == object ? id : NULL;
}

/* Stands for the id of a camera that has none. Its notes are not captured, as every camera's view
 * is; but a nested scene is captured only once it has notes, and goes back to them. */
static char *camera_name(const bt_object *camera) {
    return bt_format("#%u", (unsigned)bt_id(camera));
}

void bt_staging_note(bt_object *object, bt_key key) {
    const char *id = own_id(object);
    char *name = NULL;
    if (!id && bt_has_trait(object, BT_VIEWS)) id = name = camera_name(object);
    if (!id) object->actor.scene->nameless = bt_id(object);
    bt_json *notes = notes_on(object->actor.scene, id ? id : BACKDROP);
    free(name);
    if (bt_json_get(notes, bt_key_name(key))) return;
    bt_json *value = bt_object_get(object, key);
    bt_json_set(notes, bt_key_name(key), value ? value : cJSON_CreateNull());
}

bt_json *bt_staging_original(const bt_object *object, bt_key key) {
    const char *id = own_id(object);
    const bt_json *notes = bt_json_get(object->actor.scene->staged, id ? id : BACKDROP);
    const bt_json *note = bt_json_get(notes, bt_key_name(key));
    if (!note) return bt_object_get(object, key);
    return cJSON_IsNull(note) ? NULL : bt_json_copy(note);
}

static void put(bt_core *core, bt_object *object, bt_key key, const bt_json *value) {
    if (key < BT_NUMBER_KEYS) bt_tweens_release(&object->actor.thing, &object->numbers[key]);
    bt_object_put(core, object, key, cJSON_IsNull(value) ? NULL : value);
}

void bt_staging_put(bt_core *core, bt_object *object, bt_key key, bt_json *value) {
    bt_staging_note(object, key);
    put(core, object, key, value);
    cJSON_Delete(value);
}

bt_object *bt_staging_make(bt_core *core, bt_scene *scene, const char *id, bt_error *error) {
    bt_json *definition = cJSON_CreateObject();
    bt_json_set(definition, "type", cJSON_CreateString("image"));
    bt_json_set(definition, "id", cJSON_CreateString(id));
    bt_object *object = bt_build_object(core, scene, definition, NULL, false, error);
    cJSON_Delete(definition);
    if (!object) return NULL;
    object->actor.life = BT_STARTED;
    bt_json_set(notes_on(scene, id), "type", cJSON_CreateString("image"));
    if (!bt_equal(id, BACKDROP)) return object;
    BT_EACH_INSIDE (bt_object, root, scene->roots) {
        if (root == object) break;
        bt_tree_insert(core, root, NULL);
    }
    return object;
}

bt_object *bt_staging_backdrop(bt_core *core, bt_scene *scene, bt_error *error) {
    bt_object *backdrop = object_noted_as(scene, BACKDROP);
    if (backdrop && !bt_has_trait(backdrop, BT_BACKDROP)) {
        bt_fail(error, BT_INVALID, "'%s' cannot show an image; make its type image", BACKDROP);
        return NULL;
    }
    return backdrop ? backdrop : bt_staging_make(core, scene, BACKDROP, error);
}

void bt_staging_remove_sprites(bt_core *core, bt_scene *scene) {
    for (bt_json *notes = bt_json_first(scene->staged), *next; notes; notes = next) {
        next = notes->next;
        if (!bt_json_get(notes, "type") || bt_equal(notes->string, BACKDROP)) continue;
        bt_object *sprite = bt_tree_find(scene, notes->string);
        if (sprite) bt_object_remove(core, sprite);
        bt_json_set(scene->staged, notes->string, NULL);
    }
}

static bt_json *goal_of(const bt_object *object, bt_key key) {
    bt_json *value = bt_object_get(object, key);
    if (cJSON_IsNumber(value) && key < BT_NUMBER_KEYS)
        cJSON_SetNumberValue(value, bt_tweens_goal(&object->actor.thing, &object->numbers[key]));
    return value ? value : cJSON_CreateNull();
}

static const bt_key camera_keys[] = {BT_KEY_X,          BT_KEY_Y,        BT_KEY_ZOOM,
                                     BT_KEY_ROTATION,   BT_KEY_BLUR,     BT_KEY_BRIGHTNESS,
                                     BT_KEY_SATURATION, BT_KEY_ANIMATION};

bool bt_staging_is_of_view(bt_key key) {
    for (size_t i = 0; i < BT_COUNT(camera_keys); i++)
        if (camera_keys[i] == key) return true;
    return false;
}

static bt_json *view_of(const bt_object *camera) {
    bt_json *view = cJSON_CreateObject();
    for (size_t i = 0; i < BT_COUNT(camera_keys); i++) {
        bt_key key = camera_keys[i];
        if (key >= BT_NUMBER_KEYS)
            bt_json_set(view, bt_key_name(key), bt_object_get(camera, key));
        else if (bt_tweens_goal(&camera->actor.thing, &camera->numbers[key]) != bt_key_default(key))
            bt_json_set(view, bt_key_name(key), goal_of(camera, key));
    }
    return view;
}

/* The main one is "camera". Each of the other "cameras" has its id, or else its index. */
static void capture_cameras(const bt_scene *scene, bt_json *state) {
    const bt_object *main_camera = bt_camera_main(scene);
    if (main_camera) bt_json_set(state, "camera", view_of(main_camera));
    bt_json *others = bt_json_set(state, "cameras", cJSON_CreateArray());
    BT_EACH (i, scene->cameras) {
        if (scene->cameras.at[i] == main_camera) continue;
        bt_json *view = view_of(scene->cameras.at[i]);
        cJSON_AddItemToArray(others, view);
        if (own_id(scene->cameras.at[i]))
            bt_json_set(view, "id", bt_object_get(scene->cameras.at[i], BT_KEY_ID));
        else
            bt_json_set(view, "index", cJSON_CreateNumber(i));
    }
}

void bt_staging_capture(bt_scene *scene, bt_json *state) {
    bt_json *objects = bt_json_set(state, "objects", cJSON_CreateArray());
    BT_JSON_EACH (notes, scene->staged) {
        const bt_object *object = object_noted_as(scene, notes->string);
        if (!object) continue;
        bt_json *entry = cJSON_CreateObject();
        cJSON_AddItemToArray(objects, entry);
        bt_json_set(entry, "id", cJSON_CreateString(notes->string));
        BT_JSON_EACH (note, notes) {
            bt_key key = bt_key_named(note->string, object->type);
            if (key < BT_KEYS) bt_json_set(entry, note->string, goal_of(object, key));
        }
    }
    capture_cameras(scene, state);
    for (bt_shape which = BT_IS_FOG; which <= BT_IS_AMBIENT; which++)
        bt_json_set(state, bt_light_name(which), bt_light_get(scene, which, true));
}

static bool is_named(const bt_object *camera, const char *name) {
    char *own = camera_name(camera);
    bool same = bt_equal(own, name);
    free(own);
    return same;
}

static bt_object *camera_noted_as(const bt_scene *scene, const char *name) {
    BT_EACH (i, scene->cameras)
        if (is_named(scene->cameras.at[i], name)) return scene->cameras.at[i];
    return is_named(scene->default_camera, name) ? scene->default_camera : NULL;
}

/* What is in both states, in the same order, is left as it is, so that an image does not blink. The
 * rest is made again, and so lies in front of the right things. */
static void undo(bt_core *core, bt_scene *scene, const bt_json *state) {
    const bt_json *due = bt_json_first(bt_json_get(state, "objects"));
    for (bt_json *notes = bt_json_first(scene->staged), *next; notes; notes = next) {
        next = notes->next;
        bt_object *object = object_noted_as(scene, notes->string);
        if (!object) object = camera_noted_as(scene, notes->string);
        const bt_json *entry = bt_equal(bt_json_text(due, "id"), notes->string) ? due : NULL;
        if (entry) due = entry->next;
        if (object && !entry && bt_json_get(notes, "type")) bt_object_remove(core, object);
        for (bt_json *note = notes->child, *after; note; note = after) {
            after = note->next;
            bt_key key = object ? bt_key_named(note->string, object->type) : BT_KEYS;
            if (key >= BT_LIVE_KEYS || bt_json_get(entry, note->string)) continue;
            put(core, object, key, note);
            bt_json_set(notes, note->string, NULL);
        }
        if (!entry || !object) bt_json_set(scene->staged, notes->string, NULL);
    }
}

/* An object or a key that an edit to the scene has taken away is passed over. */
static void redo(bt_core *core, bt_scene *scene, const bt_json *entry) {
    const char *id = bt_json_text(entry, "id");
    bt_error ignored = {0};
    bt_object *object =
        bt_json_get(entry, "type") ? bt_tree_find(scene, id) : object_noted_as(scene, id);
    if (!object && bt_json_get(entry, "type")) object = bt_staging_make(core, scene, id, &ignored);
    bt_error_clear(&ignored);
    if (!object) return;
    BT_JSON_EACH (member, entry) {
        bt_key key = bt_key_named(member->string, object->type);
        if (key < BT_LIVE_KEYS && key != BT_KEY_ID)
            bt_staging_put(core, object, key, bt_json_copy(member));
    }
}

static void set_view(bt_core *core, bt_object *camera, const bt_json *view) {
    for (size_t i = 0; view && i < BT_COUNT(camera_keys); i++) {
        if (!own_id(camera)) bt_staging_note(camera, camera_keys[i]);
        put(core, camera, camera_keys[i], bt_json_get(view, bt_key_name(camera_keys[i])));
    }
}

static const bt_json *view_for(const bt_json *state, const bt_object *camera, uint32_t index) {
    const char *id = own_id(camera);
    BT_JSON_EACH (view, bt_json_get(state, "cameras"))
        if (id ? bt_equal(bt_json_text(view, "id"), id)
               : bt_json_number(view, "index", -1) == index)
            return view;
    return NULL;
}

void bt_staging_apply(bt_core *core, bt_scene *scene, const bt_json *state) {
    undo(core, scene, state);
    BT_JSON_EACH (entry, bt_json_get(state, "objects")) redo(core, scene, entry);
    bt_object *main_camera = bt_camera_main(scene);
    if (main_camera) set_view(core, main_camera, bt_json_get(state, "camera"));
    BT_EACH (i, scene->cameras)
        set_view(core, scene->cameras.at[i], view_for(state, scene->cameras.at[i], i));
    for (bt_shape which = BT_IS_FOG; which <= BT_IS_AMBIENT; which++)
        bt_light_change(core, scene, which, bt_json_get(state, bt_light_name(which)), NULL);
}
