#include "save/stage.h"

#include "object/instance.h"
#include "object/property.h"
#include "save/entry.h"
#include "save/staging.h"

const char *bt_attachment_target(const bt_scene *scene) {
    return scene->host ? bt_object_text(scene->host, BT_KEY_ID) : NULL;
}

/* A scene in an element belongs to the page, and one in an unnamed object to a script. */
bool bt_attachment_is_saved(const bt_scene *scene) {
    return scene->attached && !scene->departure && !scene->element &&
           (!scene->host || bt_attachment_target(scene));
}

static bt_json *add_entry(bt_json *stage, const char *key, const bt_scene *scene) {
    bt_json *list = bt_json_get(stage, key);
    return bt_entry_add(list ? list : bt_json_set(stage, key, cJSON_CreateArray()), scene);
}

static void capture_scene(bt_core *core, bt_scene *scene, void *stage) {
    bt_json *entry = NULL;
    if (scene == core->world->current) {
        entry = stage;
        bt_json_set(entry, "scene", cJSON_CreateString(scene->definition->name));
        if (!scene->definition->key)
            bt_json_set(entry, "definition", bt_json_copy(scene->definition->json));
    } else if (bt_attachment_is_saved(scene)) {
        entry = add_entry(stage, "attached", scene);
        if (scene->host) bt_json_set(entry, "target", bt_object_get(scene->host, BT_KEY_ID));
        bt_json_set(entry, "persistent", cJSON_CreateBool(scene->actor.thing.persistent));
        bt_json_set(entry, "byGame", cJSON_CreateBool(scene->by_game));
    } else if (!scene->attached && scene->host && scene->staged) {
        entry = add_entry(stage, "nested", scene);
    }
    if (entry) bt_staging_capture(scene, entry);
    bt_each_nested(core, scene, capture_scene, stage);
}

bt_json *bt_stage_capture(bt_core *core) {
    assert(bt_late_is_here(core, BT_BASICS));
    bt_json *stage = cJSON_CreateObject();
    bt_each_nested(core, NULL, capture_scene, stage);
    return stage;
}
