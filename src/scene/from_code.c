#include "scene/from_code.h"

#include "load/definition.h"
#include "object/build.h"
#include "object/instance.h"
#include "object/serialize.h"
#include "scene/mount.h"
#include "view/light.h"

bt_json *bt_scene_file(bt_core *core, bt_scene *scene) {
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
        bool neutral = bt_light_neutral(scene, which);
        bt_json_set(file, bt_light_name(which), neutral ? NULL : bt_light_get(scene, which, false));
    }
    bt_json_set(file, "objects", bt_serialize_objects(core, scene));
    return file;
}

bool bt_scene_file_has_room(const bt_scene *scene, bt_error *error) {
    return bt_need_room(error, (size_t)scene->count * BT_BYTES_AN_OBJECT);
}

bt_json *bt_scene_serialize(bt_core *core, bt_scene *scene, bt_error *error) {
    return bt_scene_file_has_room(scene, error) ? bt_scene_file(core, scene) : NULL;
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
