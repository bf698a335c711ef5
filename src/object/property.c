#include "object/property.h"

#include "file/path.h"
#include "file/scalar.h"
#include "object/actor.h"
#include "object/tree.h"

#include <math.h>

bool bt_object_usable(const bt_object *object, bt_error *error) {
    if (!object)
        return bt_fail(error, BT_STATE,
                       "this object is gone: it was removed and flushed, or its scene has left; "
                       "find or add a new one");
    if (object->presence != BT_REMOVED) return true;
    bt_text who = {0};
    bt_actor_describe(&who, &object->actor);
    bt_fail(error, BT_STATE, "%s: it has been removed%s; add it again before you change it", who.at,
            object->pooled.list ? " and is in the pool" : "");
    BT_FREE(who);
    return false;
}

const bt_json *bt_object_value(const bt_object *object, bt_key key) {
    assert(key >= BT_NUMBER_KEYS);
    return bt_json_get(object->data, bt_key_name(key));
}

const char *bt_object_text(const bt_object *object, bt_key key) {
    return cJSON_GetStringValue(bt_object_value(object, key));
}

bt_json *bt_object_get(const bt_object *object, bt_key key) {
    if (key >= BT_NUMBER_KEYS) return bt_json_copy(bt_object_value(object, key));
    double number = object->numbers[key];
    if (bt_key_is_flag(key)) return cJSON_CreateBool(number != 0);
    return isnan(number) ? NULL : cJSON_CreateNumber(number);
}

void bt_object_put_number(bt_core *core, bt_object *object, bt_key key, double value) {
    assert(key < BT_NUMBER_KEYS);
    if (object->numbers[key] == value) return;
    object->numbers[key] = value;
    bt_object_touch(core, object, BT_BIT(key));
    if (key == BT_KEY_ENABLED) bt_tree_refresh(core, object);
    if (key == BT_KEY_Z) object->actor.scene->deep = true;
}

static double number_of(bt_key key, const bt_json *value) {
    if (!value) return bt_key_default(key);
    return bt_key_is_flag(key) ? cJSON_IsTrue(value) : value->valuedouble;
}

void bt_object_put(bt_core *core, bt_object *object, bt_key key, const bt_json *value) {
    assert(key < BT_VALUE_KEYS);
    if (key < BT_NUMBER_KEYS) {
        bt_object_put_number(core, object, key, number_of(key, value));
        return;
    }
    if (bt_json_equal(value, bt_object_value(object, key))) return;
    bool indexed = key == BT_KEY_ID && object->presence == BT_LIVE;
    if (indexed) bt_tree_index(object, false);
    bt_json_set(object->data, bt_key_name(key), bt_json_copy(value));
    bt_json_set(object->filled, bt_key_name(key), NULL);
    if (indexed) bt_tree_index(object, true);
    if (key < BT_LIVE_KEYS) bt_object_touch(core, object, BT_BIT(key));
}

bool bt_object_try_number(bt_core *core, bt_object *object, bt_key key, double value) {
    if (!object || object->presence == BT_REMOVED || object->waking) return false;
    if (key >= BT_NUMBER_KEYS || !bt_type_takes(object->type, key) ||
        bt_has_trait(object, BT_DRAWABLE))
        return false;
    if (!bt_key_is_flag(key) && !bt_number_fits(value, bt_key_shape(key))) return false;
    bt_object_put_number(core, object, key, value);
    return true;
}

bool bt_object_check(const bt_object *object, bt_key key, const bt_json *value, bt_error *error) {
    const char *name = bt_key_name(key);
    if (key >= BT_LIVE_KEYS)
        return bt_fail(error, BT_INVALID, "%s: is fixed once the object is made; add a new object",
                       name);
    if (!bt_type_takes(object->type, key))
        return bt_fail(error, BT_INVALID, "%s: is not a key of this type of object", name);
    if (!value) return true;

    bt_check checker = {.file = name, .type = object->type, .error = error};
    bool fine = bt_check_value(&checker, value, bt_key_shape(key));
    BT_FREE(checker.mentions);
    if (!fine || !bt_has_trait(object, BT_DRAWABLE) ||
        (key != BT_KEY_WIDTH && key != BT_KEY_HEIGHT))
        return fine;
    double other = object->numbers[key == BT_KEY_WIDTH ? BT_KEY_HEIGHT : BT_KEY_WIDTH];
    return bt_check_canvas(value->valuedouble, isnan(other) ? 1 : other, error) ||
           bt_error_place(error, name, 0, 0);
}

bool bt_object_set(bt_core *core, bt_object *object, bt_key key, const bt_json *value,
                   bt_error *error) {
    if (!bt_object_usable(object, error)) return false;
    if (!bt_object_check(object, key, value, error)) {
        bt_text who = {0};
        bt_actor_describe(&who, &object->actor);
        bt_fail(error, error->code, "%s: %s", who.at, error->message);
        BT_FREE(who);
        return false;
    }
    if (object->waking) {
        if (!object->defaults) object->defaults = cJSON_CreateObject();
        bt_json_set(object->defaults, bt_key_name(key), bt_json_copy(value));
        if (object->given & BT_BIT(key)) return true;
    }
    if (key == BT_KEY_SRC && value) {
        bt_media media = bt_source_media(object->type, value);
        bt_resource_forgive(core, bt_resource_of(core, media, value));
        bt_object_touch(core, object, BT_BIT(key));
    }
    bt_object_put(core, object, key, value);
    return true;
}
