/* include/butai/object.h: objects for components written in C. */
#include "object/actor.h"
#include "object/property.h"
#include "object/removal.h"
#include "object/tree.h"
#include "scene/level.h"

#include <math.h>

static bt_object *resolve(butai_object object) {
    return object.manager ? bt_find(object.manager, object.handle, BT_OBJECT) : NULL;
}

bool butai_object_exists(butai_object object) {
    const bt_object *found = resolve(object);
    return found && found->presence == BT_LIVE;
}

double butai_object_number(butai_object object, const char *key) {
    const bt_object *found = resolve(object);
    bt_key index = found ? bt_key_named(key, found->type) : BT_KEYS;
    return index < BT_NUMBER_KEYS && found->presence != BT_REMOVED ? found->numbers[index] : NAN;
}

static bool set(butai_object object, const char *key, bt_json *value) {
    bt_object *found = resolve(object);
    bt_error error = {0};
    bt_key index = found ? bt_key_named(key, found->type) : BT_KEY_X;
    if (index == BT_KEYS)
        bt_fail(&error, BT_INVALID, "a C component set '%s', which is not a key of its object",
                key);
    bool done = index != BT_KEYS && bt_object_set(object.manager, found, index, value, &error);
    if (!done && object.manager) bt_report(object.manager, &error);
    bt_error_clear(&error);
    cJSON_Delete(value);
    return done;
}

bool butai_object_set_number(butai_object object, const char *key, double value) {
    bt_object *found = resolve(object);
    bt_key index = found ? bt_key_named(key, found->type) : BT_KEYS;
    bool flag = bt_key_is_flag(index);
    if (bt_object_try_number(object.manager, found, index, flag ? value != 0 : value)) return true;
    if (flag) return set(object, key, cJSON_CreateBool(value != 0));
    return set(object, key, isfinite(value) ? cJSON_CreateNumber(value) : cJSON_CreateNull());
}

bool butai_object_set_text(butai_object object, const char *key, const char *value) {
    return set(object, key, value ? cJSON_CreateString(value) : NULL);
}

butai_object butai_object_find(butai_object neighbour, const char *id) {
    const bt_object *found = resolve(neighbour);
    return bt_public_object(neighbour.manager, found ? bt_tree_find(found->actor.scene, id) : NULL);
}

butai_object butai_object_add(butai_object neighbour, const char *definition) {
    const bt_object *beside = resolve(neighbour);
    if (!beside) return (butai_object){0};
    bt_error error = {0};
    bt_json *json = bt_json_parse("butai_object_add", definition, &error);
    bt_object *added =
        json ? bt_level_add(neighbour.manager, beside->actor.scene, json, NULL, false, &error)
             : NULL;
    cJSON_Delete(json);
    if (!added) bt_report(neighbour.manager, &error);
    return bt_public_object(neighbour.manager, added);
}

void butai_object_remove(butai_object object) {
    bt_object *found = resolve(object);
    if (found) bt_object_remove(object.manager, found);
}
