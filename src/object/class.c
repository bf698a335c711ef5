#include "object/class.h"

#include "base/suggest.h"

typedef struct {
    bt_list objects;
    char *name;
} pool;

static void release_class(bt_core *core, void *thing) {
    (void)core;
    free(((bt_class *)thing)->name);
}

bt_class *bt_class_register(bt_core *core, bt_scene *scene, const char *name, bool is_object,
                            bt_error *error) {
    if (!name || !(bt_type_traits(bt_type_named(name)) & (BT_REGISTERED | BT_YIELDS)) || !*name) {
        bt_fail(error, BT_INVALID,
                "register: '%s' is empty or the name of a built-in type; choose another",
                name ? name : "");
        return NULL;
    }
    bt_world *world = core->world;
    bt_class *type = bt_thing_new(core, sizeof *type, BT_CLASS, NULL, release_class);
    type->name = bt_copy(name);
    type->is_object = is_object;
    bt_list_insert(scene ? &scene->classes : &world->shared_classes, NULL, &type->thing.link, type);

    bt_class *earlier = bt_table_get(&world->classes, name);
    bt_table_set(&world->classes, type->name, type);
    if (earlier && earlier->thing.link.list == &world->old_classes) bt_thing_free(core, earlier);
    return type;
}

static const bt_class *find_in(const bt_list *classes, const char *name, bool is_object) {
    BT_EACH_INSIDE (const bt_class, type, *classes)
        if (type->is_object == is_object && bt_equal(type->name, name)) return type;
    return NULL;
}

const bt_class *bt_class_find(const bt_core *core, const bt_scene *scene, const char *name,
                              bool is_object) {
    const bt_class *found = NULL;
    for (const bt_scene *around = scene; around && !found; around = around->parent)
        found = find_in(&around->classes, name, is_object);
    if (!found) found = find_in(&core->world->shared_classes, name, is_object);
    if (found || (scene && bt_json_get(scene->definition->json, "script"))) return found;
    const bt_class *latest = bt_table_get(&core->world->classes, name);
    return latest && latest->is_object == is_object ? latest : NULL;
}

const butai_component_type *bt_native_find(const bt_core *core, const char *name) {
    for (const butai_component_type *type = core->world->natives; type && type->name; type++)
        if (bt_equal(type->name, name)) return type;
    return NULL;
}

static void suggest_from(const bt_list *classes, bool is_object, bt_suggestion *suggestion) {
    BT_EACH_INSIDE (const bt_class, type, *classes)
        if (type->is_object == is_object) bt_suggest(suggestion, type->name);
}

bool bt_class_check(const bt_core *core, const bt_scene *scene, const char *name, bool is_object,
                    bt_error *error) {
    if (bt_class_find(core, scene, name, is_object) || (!is_object && bt_native_find(core, name)))
        return true;
    bt_suggestion suggestion = {.wrong = name};
    for (; scene; scene = scene->parent) suggest_from(&scene->classes, is_object, &suggestion);
    suggest_from(&core->world->shared_classes, is_object, &suggestion);
    for (bt_type type = 0; is_object && type < BT_TYPE_OWN; type++)
        bt_suggest(&suggestion, bt_type_name(type));
    for (const butai_component_type *type = core->world->natives; !is_object && type && type->name;
         type++)
        bt_suggest(&suggestion, type->name);
    bt_fail(error, BT_INVALID, "unknown %s '%s'", is_object ? "type" : "component", name);
    return bt_error_mend(error, &suggestion,
                         "register it in the scene's script with scene.register()");
}

void bt_pool_put(bt_object *object) {
    bt_table *pools = &object->actor.scene->pools;
    const char *name = bt_json_text(object->data, "type");
    pool *entry = bt_table_get(pools, name);
    if (!entry) {
        entry = bt_alloc(sizeof *entry);
        entry->name = bt_copy(name);
        bt_table_set(pools, entry->name, entry);
    }
    bt_list_append(&entry->objects, &object->pooled, object);
}

bt_object *bt_pool_take(bt_scene *scene, const bt_class *type) {
    pool *entry = bt_table_get(&scene->pools, type->name);
    while (entry && entry->objects.last) {
        bt_object *object = entry->objects.last->owner;
        bt_list_remove(&object->pooled);
        if (object->class_id == bt_id(type)) return object; /* else the name has a new class */
    }
    return NULL;
}

void bt_classes_release(bt_core *core, bt_scene *scene) {
    BT_EACH_INSIDE (bt_class, type, scene->classes) {
        if (bt_table_get(&core->world->classes, type->name) == type)
            bt_thing_move(type, &core->world->old_classes);
        else
            bt_thing_free(core, type);
    }
    for (uint32_t i = 0; i < scene->pools.capacity; i++) {
        pool *entry = scene->pools.slots[i].value;
        if (entry) free(entry->name);
        free(entry);
    }
    bt_table_free(&scene->pools);
}
