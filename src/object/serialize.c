#include "object/serialize.h"

#include "file/template.h"
#include "object/class.h"
#include "object/component.h"
#include "object/prefab.h"
#include "object/property.h"
#include "object/tree.h"

#include <math.h>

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

/* An instance of a class with no registered name could not be made again from a file. */
static bool is_saved(const bt_core *core, const bt_actor *actor) {
    if (actor->thing.kind == BT_OBJECT) return bt_object_saveable((const bt_object *)actor);
    const bt_component *component = (const bt_component *)actor;
    const char *name = bt_json_text(component->values, "type");
    return !component->innate &&
           (!actor->scripted || bt_class_find(core, actor->scene, name, false));
}

/* The first object or component from `link` on that is saved, or NULL. */
static const void *saved_from(const bt_core *core, const bt_link *link) {
    while (link && !is_saved(core, link->owner)) link = link->next;
    return bt_owner(link);
}

/* Loading keeps the prefab's order and adds the rest behind. So this walk and the next pair what
 * is in that order, and write whatever is out of it as removed and then added. */
static void write_components(const bt_core *core, bt_json *out, const bt_object *object,
                             const bt_json *base) {
    const bt_json *inherited = bt_json_first(bt_json_get(base, "components"));
    const bt_component *component = saved_from(core, object->components.first);
    bool differs = false;
    while (inherited || component) {
        const char *type = bt_json_text(inherited ? inherited : component->values, "type");
        bt_json *entry = cJSON_CreateObject();
        bt_json_set(entry, "type", cJSON_CreateString(type));
        if (component && bt_equal(type, bt_json_text(component->values, "type"))) {
            bt_json *values = bt_component_values(component);
            write_own(entry, values, inherited, NULL);
            cJSON_Delete(values);
            component = saved_from(core, component->actor.thing.link.next);
        } else {
            bt_json_set(entry, "removed", cJSON_CreateTrue());
        }
        differs |= !inherited || entry->child->next;
        append(out, "components", entry);
        if (inherited) inherited = inherited->next;
    }
    if (!differs) bt_json_set(out, "components", NULL);
}

/* Whether a file would give values to braces that a script or a player wrote. */
static bool could_be_misread(const bt_object *object, bt_key key) {
    const bt_json *text = bt_object_value(object, key);
    return bt_looks_like_template(text) && !bt_is_template(text) && object->type != BT_TYPE_OWN;
}

static bt_json *write_object(bt_core *core, const bt_object *object, const bt_json *inherited);

static void write_children(bt_core *core, bt_json *out, const bt_object *object,
                           const bt_json *base) {
    const bt_object *child = saved_from(core, object->children.first);
    bool renamed = false; /* an override has changed an id, so no id can be trusted after it */
    BT_JSON_EACH (inherited, bt_json_get(base, "children")) {
        bool kept = child && child->part == bt_json_number(inherited, "part", NAN);
        bt_json *entry = kept ? write_object(core, child, inherited) : cJSON_CreateObject();
        if (kept)
            child = saved_from(core, child->actor.thing.link.next);
        else if (!bt_json_flag(inherited, "dontSave", false))
            bt_json_set(entry, "removed", cJSON_CreateTrue());
        if (!entry->child) {
            cJSON_Delete(entry);
            continue;
        }
        /* An id survives edits to the prefab, so it names the child where it can. */
        renamed |= bt_json_get(entry, "id") != NULL;
        bool by_id = !renamed && bt_prefab_child(base, bt_json_text(inherited, "id")) == inherited;
        const char *key = by_id ? "id" : "part";
        bt_json_set(entry, key, bt_json_copy(bt_json_get(inherited, key)));
        append(out, "children", entry);
    }
    for (; child; child = saved_from(core, child->actor.thing.link.next)) {
        bt_json *entry = write_object(core, child, NULL);
        if (renamed || bt_prefab_child(base, bt_json_text(entry, "id")))
            bt_json_set(entry, "part", cJSON_CreateNull());
        append(out, "children", entry);
    }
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
    write_key(out, object, BT_KEY_TYPE, inherited);
    write_key(out, object, BT_KEY_ID, inherited);
    for (bt_key key = 0; key < BT_VALUE_KEYS; key++) {
        bool written = key == BT_KEY_PREFAB || key == BT_KEY_TYPE || key == BT_KEY_ID;
        if (!written && bt_type_takes(object->type, key)) write_key(out, object, key, inherited);
    }
    if (could_be_misread(object, BT_KEY_TEXT) || could_be_misread(object, BT_KEY_ALT))
        bt_json_set(out, bt_key_name(BT_KEY_VERBATIM), cJSON_CreateTrue());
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
