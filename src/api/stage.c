/* What to draw. A browser mirrors each change in its DOM; a C program reads the world whole. */
#include "scene/stage.h"
#include "api/driver.h"
#include "load/definition.h"
#include "object/actor.h"
#include "object/property.h"
#include "player/dialogue/state.h"
#include "player/rooms/hotspots.h"
#include "view/camera.h"

#include <assert.h>
#include <string.h>

typedef struct {
    bt_core *core;
    bt_arena *arena;
    BT_ARRAY(const butai_scene *) scenes;
    BT_ARRAY(const butai_item *) items;
} listing;

/* Where an object stands. */
typedef struct {
    const butai_scene *scene;
    const butai_item *parent;
    const butai_view *view;
    const bt_object *camera; /* whose pan moves it, or NULL */
} setting;

static void add_scene(listing *list, const bt_scene *scene, const butai_item *host);

static const char *text_of(listing *list, const bt_object *object, bt_key key) {
    return bt_arena_text(list->arena, bt_object_text(object, key));
}

static const char *words_of(listing *list, const bt_object *object, bt_key key) {
    const char *filled = bt_json_text(object->filled, bt_key_name(key));
    if (filled) return bt_arena_text(list->arena, filled);
    const char *words = bt_object_text(object, key);
    return words ? bt_arena_text(list->arena, bt_translated(list->core, "text:", words)) : NULL;
}

/* A program plays no video, and shows its poster. */
static const bt_resource *picture_of(bt_core *core, const bt_object *object) {
    const bt_resource *picture = bt_object_image(object);
    if (!picture || picture->media != BT_MEDIA_VIDEO) return picture;
    const char *path = bt_object_text(object, BT_KEY_POSTER);
    picture = path ? bt_resource_at(core, BT_MEDIA_IMAGE, path) : NULL;
    return picture && picture->state == BT_READY ? picture : NULL;
}

static butai_item *describe(listing *list, const bt_object *object, setting at) {
    bt_pose pose = bt_camera_pose(at.camera, object);
    const char *type = bt_json_text(object->data, "type");
    const bt_resource *picture = picture_of(list->core, object);
    butai_item *item = bt_arena_alloc(list->arena, sizeof *item);
    *item =
        (butai_item){.object = bt_public_object(list->core, object),
                     .scene = at.scene,
                     .parent = at.parent,
                     .view = at.view,
                     .id = text_of(list, object, BT_KEY_ID),
                     .type = bt_arena_text(list->arena, type ? type : bt_type_name(object->type)),
                     .text = words_of(list, object, BT_KEY_TEXT),
                     .alt = words_of(list, object, BT_KEY_ALT),
                     .picture = picture ? bt_arena_text(list->arena, picture->path) : NULL,
                     .color = text_of(list, object, BT_KEY_COLOR),
                     .x = pose.x,
                     .y = pose.y,
                     .anchor_x = pose.anchor_x,
                     .anchor_y = pose.anchor_y,
                     .width = object->numbers[BT_KEY_WIDTH],
                     .height = object->numbers[BT_KEY_HEIGHT],
                     .rotation = pose.rotation,
                     .scale = pose.scale,
                     .opacity = object->numbers[BT_KEY_OPACITY],
                     .disabled = object->numbers[BT_KEY_DISABLED] != 0,
                     .dormant = bt_hotspot_is_dormant(list->core, object)};
    return item;
}

static void add_object(listing *list, const bt_object *object, setting at) {
    if (!object->actor.active || object->veiled || bt_has_trait(object, BT_UNSEEN)) return;
    at.parent = describe(list, object, at);
    BT_PUSH(list->items, at.parent);
    BT_EACH_INSIDE (const bt_object, child, object->children) add_object(list, child, at);
    BT_EACH_INSIDE (const bt_scene, nested, object->scenes) add_scene(list, nested, at.parent);
}

static const butai_view *view_of(listing *list, const double viewport[4], const double matrix[6]) {
    butai_view *view = bt_arena_alloc(list->arena, sizeof *view);
    memcpy(view->viewport, viewport, sizeof view->viewport);
    memcpy(view->matrix, matrix, sizeof view->matrix);
    return view;
}

/* What a camera carries is fixed to its viewport, in front of what it shows. */
static void add_camera(listing *list, const butai_scene *shown, const bt_object *camera) {
    static const double identity[6] = {1, 0, 0, 1, 0, 0};
    bt_view view = bt_camera_view(list->core, camera);
    setting world = {shown, NULL, view_of(list, view.viewport, view.matrix), camera};
    setting carried = {shown, NULL, view_of(list, view.viewport, identity), NULL};
    BT_EACH_INSIDE (const bt_object, root, camera->actor.scene->roots)
        if (bt_camera_showing(root) == camera) add_object(list, root, world);
    BT_EACH_INSIDE (const bt_object, child, camera->children) add_object(list, child, carried);
}

static void add_scene(listing *list, const bt_scene *scene, const butai_item *host) {
    if (!scene->revealed) return;
    double size[2];
    bt_definition_size(list->core, scene->definition, size);
    butai_scene *shown = bt_arena_alloc(list->arena, sizeof *shown);
    *shown = (butai_scene){bt_arena_text(list->arena, scene->definition->name), size[0], size[1],
                           host, scene == list->core->world->current};
    BT_PUSH(list->scenes, shown);
    for (const bt_object *camera = bt_camera_after(scene, NULL); camera;
         camera = bt_camera_after(scene, camera))
        if (!bt_object_value(camera, BT_KEY_TARGET)) add_camera(list, shown, camera);
}

static void *keep_pointers(bt_arena *arena, const void *pointers, size_t count) {
    void *kept = bt_arena_pointers(arena, count);
    return count ? memcpy(kept, pointers, count * sizeof(void *)) : kept;
}

const butai_stage *butai_player_stage(butai_player *player) {
    assert(player && !player->rendering);
    bt_arena *arena = &player->stage_arena;
    bt_arena_free(arena);
    const bt_world *world = player->core->world;
    listing list = {.core = player->core, .arena = arena};
    if (world->current) add_scene(&list, world->current, NULL);
    BT_EACH_INSIDE (const bt_scene, scene, world->scenes)
        if (scene != world->current) add_scene(&list, scene, NULL);

    butai_stage *stage = bt_arena_alloc(arena, sizeof *stage);
    *stage = (butai_stage){.scenes = keep_pointers(arena, list.scenes.at, list.scenes.count),
                           .scene_count = list.scenes.count,
                           .items = keep_pointers(arena, list.items.at, list.items.count),
                           .item_count = list.items.count,
                           .locked = player->core->stage->locked,
                           .exploring = player->core->director->phase == BT_EXPLORING};
    BT_FREE(list.scenes);
    BT_FREE(list.items);
    return stage;
}
