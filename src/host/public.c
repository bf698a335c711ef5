/* include/butai/object.h: objects for components written in C. */
#include "object/actor.h"
#include "object/lifecycle.h"
#include "object/property.h"
#include "object/tree.h"
#include "scene/level.h"

#include <math.h>

static bt_object *resolve(butai_object object) {
    return object.manager ? bt_find(object.manager, object.handle, BT_OBJECT) : NULL;
}

bool butai_object_exists(butai_object reference) {
    const bt_object *object = resolve(reference);
    return object && object->presence == BT_LIVE;
}

double butai_object_number(butai_object reference, const char *name) {
    const bt_object *object = resolve(reference);
    bt_key key = object ? bt_key_named(name, object->type) : BT_KEYS;
    return key < BT_NUMBER_KEYS && object->presence != BT_REMOVED ? object->numbers[key] : NAN;
}

static bool set(butai_object reference, const char *name, bt_json *value) {
    bt_object *object = resolve(reference);
    bt_error error = {0};
    bt_key key = object ? bt_key_named(name, object->type) : BT_KEY_X;
    if (key == BT_KEYS)
        bt_fail(&error, BT_INVALID, "a C component set '%s', which is not a key of its object",
                name);
    bool done = key != BT_KEYS && bt_object_set(reference.manager, object, key, value, &error);
    if (!done && reference.manager) bt_report(reference.manager, &error);
    bt_error_clear(&error);
    cJSON_Delete(value);
    return done;
}

bool butai_object_set_number(butai_object reference, const char *name, double value) {
    bt_object *object = resolve(reference);
    bt_key key = object ? bt_key_named(name, object->type) : BT_KEYS;
    bool flag = key >= BT_KEY_ENABLED && key < BT_NUMBER_KEYS;
    if (bt_object_try_number(reference.manager, object, key, flag ? value != 0 : value))
        return true;
    return set(reference, name,
               flag              ? cJSON_CreateBool(value != 0)
               : isfinite(value) ? cJSON_CreateNumber(value)
                                 : cJSON_CreateNull());
}

bool butai_object_set_text(butai_object reference, const char *name, const char *value) {
    return set(reference, name, value ? cJSON_CreateString(value) : NULL);
}

butai_object butai_object_find(butai_object neighbour, const char *id) {
    const bt_object *object = resolve(neighbour);
    return bt_public_object(neighbour.manager,
                            object ? bt_tree_find(object->actor.scene, id) : NULL);
}

butai_object butai_object_add(butai_object neighbour, const char *definition) {
    const bt_object *beside = resolve(neighbour);
    if (!beside) return (butai_object){0};
    bt_error error = {0};
    bt_json *json = bt_json_parse("butai_object_add", definition, &error);
    bt_object *object =
        json ? bt_level_add(neighbour.manager, beside->actor.scene, json, NULL, false, &error)
             : NULL;
    cJSON_Delete(json);
    if (!object) bt_report(neighbour.manager, &error);
    return bt_public_object(neighbour.manager, object);
}

void butai_object_remove(butai_object reference) {
    bt_object *object = resolve(reference);
    if (object) bt_object_remove(reference.manager, object);
}
