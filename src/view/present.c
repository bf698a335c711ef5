#include "view/present.h"

#include "load/late.h"
#include "object/instance.h"
#include "object/property.h"
#include "object/tree.h"
#include "object/yielding.h"
#include "view/camera.h"
#include "view/image.h"
#include "view/light.h"

#include <math.h>

#define KEY(name) BT_BIT(BT_KEY_##name)

/* What a change of a key does: a column of file/keys.def. */
enum {
    POSE = 1 << 0,     /* the object is posed again */
    VIEW = 1 << 1,     /* a camera's view is sent again */
    FRAMING = 1 << 2,  /* a camera's scene works out again which camera shows what */
    SHOWN = 1 << 3,    /* the page is sent the value, for a setter in web/page/properties.ts */
    WORDED = 1 << 4,   /* it is translated first */
    CINEMA = 1 << 5,   /* all that waits for the cinema */
    LAID_OUT = 1 << 6, /* or for butai-layout.js */
};

#define BIT_IF(effect, key, text, shape, types, effects, ...)                                      \
    | ((effect) & (effects) ? BT_BIT(key) : 0)

/* clang-format off */
static const uint64_t pose_keys = 0
#define BT_KEY(name, ...) BIT_IF(POSE, BT_KEY_##name, __VA_ARGS__)
#include "file/declared.inc"
    ;
static const uint64_t view_keys = 0
#define BT_KEY(name, ...) BIT_IF(VIEW, BT_KEY_##name, __VA_ARGS__)
#include "file/declared.inc"
    ;
static const uint64_t framing_keys = 0
#define BT_KEY(name, ...) BIT_IF(FRAMING, BT_KEY_##name, __VA_ARGS__)
#include "file/declared.inc"
    ;
static const uint64_t shown_keys = 0
#define BT_KEY(name, ...) BIT_IF(SHOWN, BT_KEY_##name, __VA_ARGS__)
#include "file/declared.inc"
    ;
static const uint64_t worded_keys = 0
#define BT_KEY(name, ...) BIT_IF(WORDED, BT_KEY_##name, __VA_ARGS__)
#include "file/declared.inc"
    ;
static const uint64_t cinema_keys = 0
#define BT_KEY(name, ...) BIT_IF(CINEMA, BT_KEY_##name, __VA_ARGS__)
#include "file/declared.inc"
    ;
static const uint64_t layout_keys = 0
#define BT_KEY(name, ...) BIT_IF(LAID_OUT, BT_KEY_##name, __VA_ARGS__)
#include "file/declared.inc"
    ;
/* clang-format on */

/* The camera whose pan moves an object. What a camera carries is fixed to its viewport. */
static bt_object *camera_over(const bt_core *core, const bt_object *object) {
    while (object->parent && !bt_has_trait(object, BT_VIEWS)) object = object->parent;
    return bt_find(core, object->placed_in, BT_OBJECT);
}

/* Touches the objects under `top`, or in the whole scene, whose place depends on a pan. */
static void touch_distant(bt_core *core, bt_scene *scene, bt_object *top, uint64_t also) {
    if (!scene->deep) return;
    for (bt_object *at = top ? bt_tree_next(top, top) : bt_tree_first(scene); at;
         at = bt_tree_next(at, top)) {
        uint64_t dirty =
            also | (at->numbers[BT_KEY_Z] != 0 && !bt_has_trait(at, BT_VIEWS) ? KEY(X) : 0);
        if (dirty) bt_object_touch(core, at, dirty);
    }
}

static void reframe(bt_core *core, bt_scene *scene) {
    bt_object_touch(core, scene->default_camera, KEY(VIEWPORT));
    BT_EACH (i, scene->cameras) bt_object_touch(core, scene->cameras.at[i], KEY(VIEWPORT));
    /* Siblings keep their order only if all of them are placed again. */
    bool moved = false;
    BT_EACH_INSIDE (bt_object, root, scene->roots)
        moved |= !bt_has_trait(root, BT_VIEWS) && root->placed_in != bt_id(bt_camera_showing(root));
    BT_EACH_INSIDE (bt_object, root, scene->roots)
        if (moved && !bt_has_trait(root, BT_VIEWS))
            bt_object_touch(core, root, BT_BIT(BT_DIRTY_PLACE));
}

static void spread(bt_core *core, bt_scene *scene) {
    bt_list_remove(&scene->dirty_link);
    if (scene->reframed) reframe(core, scene);
    for (bt_object *at = scene->relit ? bt_tree_first(scene) : NULL; at;
         at = bt_tree_next(at, NULL))
        if (at->lit || bt_light_reaches(at)) bt_object_touch(core, at, BT_BIT(BT_DIRTY_LIGHT));
    scene->reframed = scene->relit = false;
}

bt_object *bt_present_next(bt_core *core, uint64_t *dirty) {
    bt_world *world = core->world;
    if (world->arrivals_seen != core->loader->arrivals) {
        world->arrivals_seen = core->loader->arrivals;
        BT_LIST_EACH (bt_object, object, world->awaiting, awaiting)
            if (bt_image_has_come(object)) bt_object_touch(core, object, KEY(SRC));
        /* What still lacks its part is deferred again. */
        while (world->deferring.first) {
            bt_object *object = world->deferring.first->owner;
            bt_list_remove(&object->deferring);
            bt_object_touch(core, object, object->deferred);
            object->deferred = 0;
        }
    }
    while (world->dirty_scenes.first) spread(core, world->dirty_scenes.first->owner);

    bt_object *object = bt_owner(world->dirty.first);
    if (!object) return NULL;
    bt_list_remove(&object->dirty_link);
    *dirty = object->dirty;
    object->dirty = 0;
    world->changed = true;
    if (object->expressive) bt_list_append(&world->binding, &object->binding, object);
    return object;
}

static void reframe_later(bt_core *core, bt_scene *scene) {
    scene->reframed = true;
    bt_scene_touch(core, scene);
}

/* From 1, in the order of drawing. 0 for one that is not on screen. */
static int rank_of(const bt_object *camera) {
    const bt_scene *scene = camera->actor.scene;
    if (bt_object_value(camera, BT_KEY_TARGET)) return 0;
    int rank = 1;
    for (const bt_object *at = bt_camera_after(scene, NULL); at; at = bt_camera_after(scene, at)) {
        if (at == camera) return rank;
        rank++;
    }
    return 0;
}

static void present_camera(bt_core *core, bt_object *camera, uint64_t dirty) {
    bt_scene *scene = camera->actor.scene;
    if (camera->presence != BT_LIVE) return;
    core->world->painting |= bt_object_value(camera, BT_KEY_TARGET) != NULL;
    if (dirty & BT_BIT(BT_DIRTY_PLACE)) bt_emit_place(core, bt_id(camera), bt_id(scene), false);
    if (dirty & framing_keys) reframe_later(core, scene);
    if (dirty & (KEY(X) | KEY(Y))) touch_distant(core, scene, NULL, 0);
    if (!(dirty & (view_keys | BT_BIT(BT_DIRTY_PLACE)))) return;

    bt_view view = bt_camera_view(core, camera);
    bt_emit_view(core, bt_id(camera), rank_of(camera), BT_NUMBERS(view.viewport),
                 BT_NUMBERS(view.matrix));
}

static void place(bt_core *core, bt_object *object) {
    bt_object *camera = object->parent ? NULL : bt_camera_showing(object);
    const bt_object *holder = object->parent ? object->parent : camera;
    object->placed_in = bt_id(camera);
    /* A root that no camera shows waits offstage, in its scene. */
    bt_emit_place(core, bt_id(object), holder ? bt_id(holder) : bt_id(object->actor.scene),
                  !object->parent);
}

static void present_body(bt_core *core, bt_object *object, uint64_t dirty) {
    bt_scene *scene = object->actor.scene;
    /* A removed tree stays whole, as only its top is placed if it comes back. */
    bool placed = dirty & BT_BIT(BT_DIRTY_PLACE) && (object->presence == BT_LIVE || object->parent);
    if (placed) place(core, object);
    if (dirty & KEY(LAYER) && !placed) reframe_later(core, scene);
    if (placed || dirty & (KEY(Z) | KEY(ROTATION) | KEY(SCALE)))
        touch_distant(core, scene, object, placed || dirty & KEY(Z) ? BT_BIT(BT_DIRTY_LIGHT) : 0);

    if (dirty & pose_keys || (placed && object->numbers[BT_KEY_Z] != 0)) {
        bt_pose pose = bt_camera_pose(scene->deep ? camera_over(core, object) : NULL, object);
        bt_emit_pose(core, bt_id(object), pose.x, pose.y, pose.rotation, pose.scale, pose.anchor_x,
                     pose.anchor_y);
    }
    bool new_image = dirty & (KEY(SRC) | KEY(OVERLAYS)) && !bt_has_trait(object, BT_SOUNDS) &&
                     bt_image_change(core, object);
    if (new_image) bt_list_append(&core->world->unseen, &object->unseen, object);
    if ((new_image || dirty & (KEY(Z) | BT_BIT(BT_DIRTY_LIGHT))) &&
        (object->lit || bt_light_reaches(object))) {
        double colors[BT_LIGHT_NUMBERS];
        bt_numbers light = bt_light_on(object, colors);
        object->lit = light.count > 0;
        bt_emit_light(core, bt_id(object), light);
    }
}

static void present_key(bt_core *core, const bt_object *object, bt_key key) {
    const bt_json *filled = bt_json_get(object->filled, bt_key_name(key));
    bt_json *value = filled ? bt_json_copy(filled) : bt_object_get(object, key);
    if (key == BT_KEY_ENABLED && (object->absent || object->veiled)) value->type = cJSON_False;
    if (core->translate && value && !filled && worded_keys & BT_BIT(key)) {
        bt_json *source = value;
        value = cJSON_CreateString(core->translate(core, source->valuestring));
        cJSON_Delete(source);
    }
    bt_emit_property(core, bt_id(object), key, value);
    cJSON_Delete(value);
}

static void reword(bt_core *core, bt_scene *scene, void *context) {
    for (bt_object *at = bt_tree_first(scene); at; at = bt_tree_next(at, NULL))
        for (bt_key key = 0; key < BT_LIVE_KEYS; key++)
            if (worded_keys & BT_BIT(key) && bt_object_value(at, key))
                bt_object_touch(core, at, BT_BIT(key));
    bt_each_nested(core, scene, reword, context);
}

void bt_present_words(bt_core *core) {
    bt_each_nested(core, NULL, reword, NULL);
}

/* Unless the part is here, asks for it and keeps these changes until it is. Returns those kept. */
static uint64_t defer(bt_core *core, bt_object *object, bt_part part, uint64_t dirty) {
    bt_world *world = core->world;
    if (!dirty || bt_late_is_here(core, part)) return 0;
    bt_late_want(core, part);
    if (!object->deferred) bt_list_append(&world->deferring, &object->deferring, object);
    object->deferred |= dirty;
    return dirty;
}

typedef void presenter(bt_core *core, bt_object *object, uint64_t dirty);

static presenter *const presenters[] = {
#define BT_TYPE(name, text, traits, present, description) present,
#include "file/declared.inc"
};

void bt_present(bt_core *core, bt_object *object, uint64_t dirty) {
    /* A camera's element takes its size from the viewport, and its rank from the depth. */
    if (bt_has_trait(object, BT_VIEWS)) dirty &= ~(KEY(WIDTH) | KEY(HEIGHT) | KEY(Z_INDEX));
    if (bt_object_may_yield(object)) {
        object->withheld |= dirty & (shown_keys | KEY(SRC));
        dirty &= ~object->withheld;
    }
    if (dirty & KEY(SRC) && bt_image_is_video(object)) {
        bt_late_want(core, BT_CINEMA);
        bt_list_append(&core->world->filmed, &object->filmed, object);
    }
    /* A sheet must not show whole in the meantime. */
    uint64_t held = cinema_keys | (dirty & KEY(FRAMES) ? KEY(SRC) | KEY(OVERLAYS) : 0);
    dirty &= ~defer(core, object, BT_CINEMA, dirty & held);
    dirty &= ~defer(core, object, BT_LAYOUT, dirty & layout_keys);
    if (dirty & BT_BIT(BT_DIRTY_DISSOLVE))
        bt_emit_dissolve(core, bt_id(object), fabs((double)object->dissolve), object->dissolve < 0);
    for (bt_key key = 0; dirty & shown_keys && key < BT_LIVE_KEYS; key++)
        if (dirty & shown_keys & BT_BIT(key)) present_key(core, object, key);
    presenters[object->type](core, object, dirty);
}
