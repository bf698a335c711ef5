#include "object/instance.h"

#include "load/definition.h"
#include "object/actor.h"
#include "object/class.h"
#include "object/tree.h"

static void release_scene(bt_core *core, void *thing) {
    bt_scene *scene = thing;
    if (core->world->current == scene) core->world->current = NULL;
    core->world->live--;
    bt_list *owned[] = {&scene->in_elements, &scene->roots, &scene->removed, &scene->spare};
    for (size_t i = 0; i < BT_COUNT(owned); i++) bt_things_free(core, owned[i]);
    bt_thing_free(core, scene->default_camera);
    bt_classes_release(core, scene);
    bt_actor_unseat(core, &scene->actor);
    while (scene->attachments.first) bt_list_take(&scene->attachments);
    bt_list_remove(&scene->attachment_link);
    bt_list_remove(&scene->walking);
    bt_list_remove(&scene->dirty_link);
    bt_bundle_close(core, &scene->bundle);
    bt_bundle_close(core, &scene->level_bundle);
    bt_resource_release(core, scene->definition, true);
    bt_table_free(&scene->ids);
    BT_FREE(scene->cameras);
    cJSON_Delete(scene->staged);
    cJSON_Delete(scene->route);
    cJSON_Delete(scene->script_state);
}

bt_scene *bt_scene_new(bt_core *core, bt_resource *definition, bt_scene *parent, bt_object *host,
                       bt_handle source) {
    bt_list *owner = &core->world->scenes;
    if (parent) owner = &parent->in_elements;
    if (host) owner = &host->scenes;
    bt_scene *scene = bt_thing_new(core, sizeof *scene, BT_SCENE, owner, release_scene);
    core->world->live++;
    scene->actor.scene = scene;
    scene->actor.active = !host || host->actor.active;
    scene->parent = parent;
    scene->host = host;
    scene->definition = bt_resource_hold(core, definition, true);

    double size[2];
    bt_definition_size(core, definition, size);
    bt_emit_scene(core, bt_id(scene), definition->name, size[0], size[1],
                  bt_id(bt_definition_part(definition, BT_MEDIA_STYLE)), source);

    bt_object *camera = scene->default_camera = bt_object_new(core, scene, BT_TYPE_CAMERA);
    camera->presence = BT_LIVE;
    camera->actor.active = scene->actor.active;
    camera->actor.life = BT_STARTED;
    bt_object_touch(core, camera, BT_BIT(BT_DIRTY_PLACE));
    return scene;
}

bool bt_scene_usable(const bt_scene *scene, bt_error *error) {
    return (scene && scene->departure < BT_EMPTIED) ||
           bt_fail(error, BT_STATE,
                   "this scene has left; stop using it in its onExit, or when scene.signal aborts");
}

void bt_each_nested(bt_core *core, bt_scene *scene, bt_scene_visitor *visit, void *context) {
    for (bt_object *object = scene ? bt_tree_first(scene) : NULL; object;
         object = bt_tree_next(object, NULL))
        BT_EACH_INSIDE (bt_scene, nested, object->scenes) visit(core, nested, context);
    if (scene)
        BT_EACH_INSIDE (bt_scene, nested, scene->default_camera->scenes)
            visit(core, nested, context);
    const bt_list *others = scene ? &scene->in_elements : &core->world->scenes;
    BT_EACH_INSIDE (bt_scene, nested, *others) visit(core, nested, context);
}

static void run_callback(bt_core *core, void *scene, int serial) {
    const bt_list *lists[] = {&core->world->on_load, &core->world->on_unload};
    for (size_t i = 0; i < BT_COUNT(lists); i++)
        BT_EACH_INSIDE (bt_callback, callback, *lists[i])
            if (callback->serial == serial) bt_emit_callback(core, bt_id(callback), bt_id(scene));
}

void bt_run_callbacks(bt_core *core, const bt_list *callbacks, bt_scene *scene) {
    BT_EACH_INSIDE (bt_callback, callback, *callbacks)
        bt_then(core, run_callback, scene, callback->serial);
}

bt_callback *bt_callback_new(bt_core *core, bt_list *callbacks, double order) {
    bt_link *before = callbacks->last;
    while (before && ((bt_callback *)before->owner)->order > order) before = before->previous;
    bt_callback *callback = bt_thing_new(core, sizeof *callback, BT_LISTENER, NULL, NULL);
    callback->order = order;
    callback->serial = core->world->callbacks++;
    bt_list_insert(callbacks, before, &callback->thing.link, callback);
    return callback;
}

void bt_cancel_manager_waits(bt_core *core) {
    bt_things_cancel(core, &core->ties, BT_WAIT);
}

void bt_world_free(bt_core *core) {
    bt_world *world = core->world;
    bt_list *owned[] = {&world->scenes, &world->shared_classes, &world->old_classes,
                        &world->on_load, &world->on_unload};
    for (size_t i = 0; i < BT_COUNT(owned); i++) bt_things_free(core, owned[i]);
    for (int hook = 0; hook < BT_FRAME_HOOKS; hook++) {
        BT_FREE(world->scripted[hook].members);
        BT_FREE(world->scripted[hook].due);
        BT_FREE(world->native[hook].members);
        BT_FREE(world->native[hook].due);
    }
    bt_table_free(&world->classes);
    free(world);
}
