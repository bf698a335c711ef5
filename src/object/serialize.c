#include "object/serialize.h"

#include "object/class.h"
#include "object/component.h"
#include "object/prefab.h"
#include "object/property.h"
#include "object/tree.h"

/* Whether a member is a value of the user's own, of an object or (with NULL) of a component. */
static bool is_own(const bt_json *member, const bt_object *object) {
    return object ? bt_key_named(member->string, object->type) == BT_KEYS
                  : !bt_equal(member->string, "type");
}

void bt_actor_take_values(bt_actor *actor, const bt_json *values) {
    bt_object *object = actor->thing.kind == BT_OBJECT ? (bt_object *)actor : NULL;
    bt_json *held = object ? object->data : ((bt_component *)actor)->values;
    for (bt_json *member = held->child, *next; member; member = next) {
        next = member->next;
        if (is_own(member, object)) bt_json_set(held, member->string, NULL);
    }
    BT_JSON_EACH (member, values) {
        if (is_own(member, object)) bt_json_set(held, member->string, bt_json_copy(member));
    }
}

static bool is_default(const bt_object *object, bt_key key, const bt_json *value) {
    const bt_json *given = bt_json_get(object->defaults, bt_key_name(key));
    if (given || key >= BT_NUMBER_KEYS) return bt_json_equal(value, given);
    return !value || object->numbers[key] == bt_key_default(key);
}

static void write_key(bt_json *out, const bt_object *object, bt_key key, const bt_json *base) {
    const bt_json *inherited = bt_json_get(base, bt_key_name(key));
    bt_json *value = bt_object_get(object, key);
    if (inherited ? bt_json_equal(value, inherited) : is_default(object, key, value))
        cJSON_Delete(value);
    else if (value || inherited)
        bt_json_set(out, bt_key_name(key), value ? value : cJSON_CreateNull());
}

/* Writes the own values that differ from `base`, and takes back those that are defaults again. */
static void write_own(bt_json *out, const bt_json *values, const bt_json *base,
                      const bt_object *object) {
    BT_JSON_EACH (member, values)
        if (is_own(member, object) && !bt_json_equal(member, bt_json_get(base, member->string)))
            bt_json_set(out, member->string, bt_json_copy(member));
    BT_JSON_EACH (member, base)
        if (is_own(member, object) && !bt_json_get(values, member->string))
            bt_json_set(out, member->string,
                        !object && bt_equal(member->string, "enabled") ? cJSON_CreateTrue()
                                                                       : cJSON_CreateNull());
}

static void append(bt_json *out, const char *key, bt_json *item) {
    bt_json *list = bt_json_get(out, key);
    cJSON_AddItemToArray(list ? list : bt_json_set(out, key, cJSON_CreateArray()), item);
}

static bt_json *entry_for(const bt_json *component) {
    bt_json *entry = cJSON_CreateObject();
    bt_json_set(entry, "type", bt_json_copy(bt_json_get(component, "type")));
    return entry;
}

/* An instance of a class with no registered name could not be made again from a file. */
static bool is_saveable(const bt_core *core, const bt_component *component) {
    const char *name = bt_json_text(component->values, "type");
    return !component->innate &&
           (!component->actor.scripted || bt_class_find(core, component->actor.scene, name, false));
}

static void write_components(const bt_core *core, bt_json *out, const bt_object *object,
                             const bt_json *base) {
    bt_json *inherited = bt_json_copy(bt_json_get(base, "components"));
    bool differs = false;
    BT_EACH_INSIDE (bt_component, component, object->components) {
        if (!is_saveable(core, component)) continue;
        bt_json *values = bt_component_values(component), *entry = entry_for(values),
                *match = bt_json_first(inherited);
        while (match && !bt_equal(bt_json_text(match, "type"), bt_json_text(values, "type")))
            match = match->next;
        write_own(entry, values, match, NULL);
        differs |= !match || entry->child->next;
        append(out, "components", entry);
        cJSON_Delete(cJSON_DetachItemViaPointer(inherited, match));
        cJSON_Delete(values);
    }
    BT_JSON_EACH (lost, inherited) {
        bt_json *entry = entry_for(lost);
        bt_json_set(entry, "removed", cJSON_CreateTrue());
        append(out, "components", entry);
        differs = true;
    }
    if (!differs) bt_json_set(out, "components", NULL);
    cJSON_Delete(inherited);
}

static bt_json *write_object(bt_core *core, const bt_object *object, const bt_json *inherited);

/* Names the prefab's child that an override is for: by id where that is unambiguous, since an id
 * survives edits to the prefab, and else by index. */
static void address(bt_json *entry, const bt_json *base, const bt_json *child) {
    const char *id = bt_json_text(child, "id");
    bool by_id = id && !bt_json_get(entry, "id");
    BT_JSON_EACH (other, bt_json_get(base, "children"))
        by_id &= other == child || !bt_equal(id, bt_json_text(other, "id"));
    const char *key = by_id ? "id" : "part";
    bt_json_set(entry, key, bt_json_copy(bt_json_get(child, key)));
}

static void write_children(bt_core *core, bt_json *out, const bt_object *object,
                           const bt_json *base) {
    BT_JSON_EACH (inherited, bt_json_get(base, "children")) {
        const bt_object *match = NULL;
        BT_EACH_INSIDE (const bt_object, child, object->children)
            if (child->part == bt_json_number(inherited, "part", -2) && bt_object_saveable(child))
                match = child;
        bt_json *entry = match ? write_object(core, match, inherited) : cJSON_CreateObject();
        if (!match && !bt_json_flag(inherited, "dontSave", false))
            bt_json_set(entry, "removed", cJSON_CreateTrue());
        if (!entry->child) {
            cJSON_Delete(entry);
            continue;
        }
        address(entry, base, inherited);
        append(out, "children", entry);
    }
    BT_EACH_INSIDE (const bt_object, child, object->children)
        if (bt_object_saveable(child) && !bt_prefab_part(base, child->part))
            append(out, "children", write_object(core, child, NULL));
}

/* `inherited` is what the prefab around the object gives it, or NULL. */
static bt_json *write_object(bt_core *core, const bt_object *object, const bt_json *inherited) {
    bt_json *out = cJSON_CreateObject(), *own_prefab = NULL;
    if (!inherited && bt_object_value(object, BT_KEY_PREFAB)) {
        bt_error error = {0};
        bt_json_set(out, "prefab", bt_object_get(object, BT_KEY_PREFAB));
        inherited = own_prefab = bt_prefab_expand(core, out, &error);
        bt_error_clear(&error);
    }
    static const bt_key leading[] = {BT_KEY_TYPE, BT_KEY_ID};
    for (size_t i = 0; i < BT_COUNT(leading); i++) write_key(out, object, leading[i], inherited);
    for (bt_key key = 0; key < BT_KEY_TYPE; key++)
        if (key != BT_KEY_ID && bt_rules(BT_IS_OBJECT)[key].types >> object->type & 1)
            write_key(out, object, key, inherited);
    write_own(out, object->data, inherited, object);
    write_components(core, out, object, inherited);
    write_children(core, out, object, inherited);
    cJSON_Delete(own_prefab);
    return out;
}

bt_json *bt_serialize_objects(bt_core *core, const bt_scene *scene) {
    bt_json *objects = cJSON_CreateArray();
    BT_EACH_INSIDE (const bt_object, root, scene->roots)
        if (bt_object_saveable(root)) cJSON_AddItemToArray(objects, write_object(core, root, NULL));
    return objects;
}
