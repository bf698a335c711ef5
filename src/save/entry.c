#include "save/entry.h"

#include "object/property.h"
#include "object/tree.h"

static bool is_same_text(const bt_object *a, const bt_object *b, bt_key key) {
    return bt_equal(bt_object_text(a, key), bt_object_text(b, key));
}

/* Only those that could be taken for it count, so that an edit elsewhere leaves it its number. */
static unsigned namesakes_before(const bt_scene *scene) {
    unsigned count = 0;
    if (scene->element) {
        for (const bt_link *at = &scene->actor.thing.link; at; at = at->previous) {
            const bt_scene *other = at->owner;
            count += other->element && other->definition == scene->definition;
        }
    } else if (scene->host) {
        const bt_object *host = scene->host;
        for (const bt_object *at = bt_tree_first(scene->parent); at && at != host;
             at = bt_tree_next(at, NULL))
            count += is_same_text(at, host, BT_KEY_ID) &&
                     (scene->attached || is_same_text(at, host, BT_KEY_SCENE));
    }
    return count;
}

static bt_json *key_of(const bt_scene *scene) {
    bt_json *key = cJSON_CreateObject();
    bt_json_set(key, "scene", cJSON_CreateString(scene->definition->name));
    if (scene->attached) bt_json_set(key, "attached", cJSON_CreateBool(true));
    if (scene->parent) bt_json_set(key, "in", key_of(scene->parent));
    if (scene->host) bt_json_set(key, "host", bt_object_get(scene->host, BT_KEY_ID));
    unsigned nth = namesakes_before(scene);
    if (nth) bt_json_set(key, "nth", cJSON_CreateNumber(nth));
    return key;
}

bt_json *bt_entry_add(bt_json *list, const bt_scene *scene) {
    bt_json *entry = cJSON_CreateObject();
    cJSON_AddItemToArray(list, entry);
    bt_json_set(entry, "scene", cJSON_CreateString(scene->definition->name));
    bt_json_set(entry, "key", key_of(scene));
    return entry;
}

bool bt_entry_is_for(const bt_json *entry, const bt_scene *scene) {
    if (!bt_equal(bt_json_text(entry, "scene"), scene->definition->name)) return false;
    const bt_json *saved = bt_json_get(entry, "key");
    if (!saved) return true;
    bt_json *key = key_of(scene);
    bool same = bt_json_equal(saved, key);
    cJSON_Delete(key);
    return same;
}

bt_json *bt_entry_find(const bt_json *list, const bt_scene *scene) {
    BT_JSON_EACH (entry, list)
        if (bt_entry_is_for(entry, scene)) return entry;
    return NULL;
}

bt_json *bt_entry_take(bt_json *list, const bt_scene *scene) {
    return cJSON_DetachItemViaPointer(list, bt_entry_find(list, scene));
}
