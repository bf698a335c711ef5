#include "scene/snapshot.h"

#include "load/definition.h"
#include "object/build.h"
#include "object/instance.h"
#include "object/serialize.h"
#include "object/tree.h"
#include "scene/mount.h"
#include "view/light.h"

bt_json *bt_scene_serialize(bt_core *core, bt_scene *scene, bt_error *error) {
    if (!bt_need_room(error, (size_t)scene->count * BT_BYTES_AN_OBJECT)) return NULL;
    bt_json *file = cJSON_CreateObject();
    BT_JSON_EACH (member, scene->definition->json)
        if (!bt_equal(member->string, "objects"))
            bt_json_set(file, member->string, bt_json_copy(member));
    /* What a level listed is as likely to be needed as what the scene did. */
    BT_JSON_EACH (asset, scene->level ? bt_json_get(scene->level->json, "assets") : NULL) {
        bt_json *assets = bt_json_get(file, "assets");
        cJSON_AddItemToArray(assets ? assets : bt_json_set(file, "assets", cJSON_CreateArray()),
                             bt_json_copy(asset));
    }
    for (bt_shape which = BT_IS_FOG; which <= BT_IS_AMBIENT; which++) {
        bt_json *light = bt_light_get(scene, which, false);
        if (bt_light_neutral(scene, which)) cJSON_Delete(light), light = NULL;
        bt_json_set(file, bt_light_name(which), light);
    }
    bt_json_set(file, "objects", bt_serialize_objects(core, scene));
    return file;
}

bt_resource *bt_scene_define(bt_core *core, const char *name, bt_json *json, bt_error *error) {
    bt_resource *definition = bt_resource_hold(core, bt_resource_private(core, name), true);
    if (bt_define(core, definition, json, NULL, error)) return definition;
    bt_resource_release(core, definition, true);
    return NULL;
}

static void raise_blank(bt_core *core, void *thing, int detail) {
    (void)thing, (void)detail;
    /* A hook of the scene that left may have made one already. */
    if (core->world->current && !core->world->current->departure) return;
    bt_switch_abandon(core);
    bt_error none = {0};
    bt_bundle bundle;
    bt_resource *definition = bt_scene_define(core, BT_UNTITLED, cJSON_CreateObject(), &none);
    bt_bundle_open(core, &bundle, definition, BT_SHALLOW);
    bt_resource_release(core, definition, true);
    bt_scene *scene = core->world->current = bt_mount(core, &bundle, NULL, NULL, 0);
    bt_mount_on_stage(core, scene);
    bt_mount_reveal(core, scene);
}

void bt_scene_blank(bt_core *core) {
    bt_switch_abandon(core);
    bt_clear_stage(core, false);
    bt_then(core, raise_blank, NULL, 0);
}

bool bt_snapshot_store(bt_core *core, bt_error *error) {
    bt_scene *scene = core->world->current;
    bt_snapshot *snapshot = &core->stage->snapshot;
    if (snapshot->file)
        return bt_fail(error, BT_STATE,
                       "storeScene: a scene is already stored; call restoreScene() or "
                       "clearStoredScene() first");
    if (!scene)
        return bt_fail(error, BT_STATE,
                       "storeScene: there is no current scene; switch to one first");
    bt_json *file = bt_scene_serialize(core, scene, error);
    if (file) snapshot->file = bt_scene_define(core, scene->definition->name, file, error);
    if (!snapshot->file) return false;
    snapshot->definition = bt_resource_hold(core, scene->definition, true);
    snapshot->level = scene->level;
    for (const bt_object *at = bt_tree_first(scene); at; at = bt_tree_next(at, NULL))
        if (bt_object_saveable(at)) BT_PUSH(snapshot->origins, at->origin);
    return true;
}

bt_switch *bt_snapshot_restore(bt_core *core, const bt_json *options, bt_error *error) {
    if (!core->stage->snapshot.file)
        return bt_fail(error, BT_STATE,
                       "restoreScene: no scene is stored; call storeScene() first"),
               NULL;
    bt_switch *request = bt_switch_to(core, core->stage->snapshot.file, options, error);
    if (request) request->restores = true;
    return request;
}

void bt_snapshot_hand_over(bt_core *core, bt_scene *scene) {
    bt_snapshot *snapshot = &core->stage->snapshot;
    if (snapshot->file != scene->definition) return; /* it was cleared during the switch */
    uint32_t next = 0;
    for (bt_object *at = bt_tree_first(scene); at; at = bt_tree_next(at, NULL)) {
        bool stored = bt_object_saveable(at) && next < snapshot->origins.count;
        at->origin = stored ? snapshot->origins.at[next++] : 0;
    }
    scene->level = snapshot->level;
    scene->definition = snapshot->definition;
    snapshot->definition = snapshot->file; /* the two trade holds */
    bt_snapshot_clear(core);
}

void bt_snapshot_clear(bt_core *core) {
    bt_snapshot *snapshot = &core->stage->snapshot;
    bt_resource_release(core, snapshot->file, true);
    bt_resource_release(core, snapshot->definition, true);
    BT_FREE(snapshot->origins);
    *snapshot = (bt_snapshot){0};
}
