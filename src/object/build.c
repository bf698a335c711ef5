#include "object/build.h"

#include "base/limits.h"
#include "file/template.h"
#include "load/definition.h"
#include "object/class.h"
#include "object/component.h"
#include "object/prefab.h"
#include "object/property.h"
#include "object/tree.h"

typedef struct {
    bt_core *core;
    bt_scene *scene;
    bool from_file;
    bool fresh_root; /* the next object has its instance already, so none comes from the pool */
    uint32_t origin;
    bt_list spared;                  /* the roots that a restart has left, until each is placed */
    BT_ARRAY(bt_object *) by_origin; /* those, and any that is carried on; else NULL */
} builder;

bool bt_build_has_room(const bt_core *core, double objects, uint32_t depth, bt_error *error) {
    if (depth > BT_MAX_NESTING)
        return bt_fail(error, BT_LIMIT, "nested more than 64 levels deep; flatten it");
    if (core->world->live + objects > BT_MAX_LIVE)
        return bt_fail(error, BT_LIMIT,
                       "more than 200,000 live objects and scenes; remove some first");
    return bt_need_room(error, (size_t)objects * BT_BYTES_AN_OBJECT);
}

static bt_object *make(builder *work, const bt_json *definition) {
    const char *name = bt_json_text(definition, "type");
    bt_type type = bt_type_named(name);
    const bt_class *own = bt_type_traits(type) & (BT_REGISTERED | BT_YIELDS)
                              ? bt_class_find(work->core, work->scene, name, true)
                              : NULL;
    bt_object *object = own && !work->fresh_root ? bt_pool_take(work->scene, own) : NULL;
    work->fresh_root = false;
    if (!object) return bt_object_new(work->core, work->scene, own ? BT_TYPE_OWN : type);
    /* Pooled objects among its children stay pooled. */
    for (bt_object *at = bt_tree_next(object, object), *next; at; at = next) {
        next = at->pooled.list ? bt_tree_skip(at, object) : bt_tree_next(at, object);
        if (!at->pooled.list) continue;
        at->parent = NULL;
        bt_thing_move(at, &work->scene->spare);
    }
    bt_object_recycle(work->core, object);
    return object;
}

/* An object with an `if` is away until that is known. */
static void note_expression(bt_core *core, bt_object *object, bt_key key) {
    if (!bt_project_key(core, "story")) return;
    object->expressive = true;
    object->absent |= key == BT_KEY_IF;
    bt_object_touch(core, object, BT_BIT(BT_KEY_ENABLED));
}

static void apply(bt_core *core, bt_object *object, const bt_json *definition) {
    BT_JSON_EACH (member, definition) {
        bt_key key = bt_key_named(member->string, object->type);
        if (key == BT_KEY_PART) object->part = member->valueint;
        if (key < BT_VALUE_KEYS) {
            object->given |= BT_BIT(key);
            bt_object_put(core, object, key, member);
        }
        if (key == BT_KEY_IF || key == BT_KEY_BIND || bt_is_template(member))
            note_expression(core, object, key);
        if (bt_has_trait(object, BT_REGISTERED | BT_YIELDS) &&
            bt_key_named(member->string, BT_TYPE_OWN) == BT_KEYS)
            bt_json_set(object->data, member->string, bt_json_copy(member));
    }
    if (object->type == BT_TYPE_TEXT && !bt_json_get(definition, "text") &&
        bt_equal(bt_json_text(definition, "id"), "title"))
        bt_object_put(core, object, BT_KEY_TEXT, bt_project_key(core, "title"));
}

/* Of several with one id, the first in the tree that nothing has taken. */
static bt_object *find_namesake(builder *work, const char *id) {
    bt_object *first = bt_tree_find(work->scene, id);
    if (!first || !first->named.next) return first;
    BT_EACH_INSIDE (bt_object, spared, work->spared)
        if (spared->named.list == first->named.list && !spared->origin) return spared;
    return NULL;
}

static bt_object *take_spared(builder *work, const bt_json *definition, uint32_t origin) {
    bt_object *object = origin < work->by_origin.count ? work->by_origin.at[origin] : NULL;
    if (!object && bt_json_flag(definition, "persistent", false))
        object = find_namesake(work, bt_json_text(definition, "id"));
    return object && object->actor.thing.link.list == &work->spared ? object : NULL;
}

static uint32_t count_objects(const bt_json *definition) {
    uint32_t count = 1;
    BT_JSON_EACH (child, bt_json_get(definition, "children")) count += count_objects(child);
    return count;
}

/* A later level may have taken an object into one of its own, where it stays. */
static bool is_carried_on(const builder *work, uint32_t origin) {
    const bt_object *object = origin < work->by_origin.count ? work->by_origin.at[origin] : NULL;
    return work->scene->retracing && object && object->parent && object->parent->first_origin;
}

static bt_object *build(builder *work, const bt_json *definition, bt_object *parent) {
    if (is_carried_on(work, work->origin + 1)) {
        work->origin += count_objects(definition);
        return NULL;
    }
    bt_object *object = take_spared(work, definition, work->origin + 1);
    if (object && bt_depth_in(work->scene, parent) + bt_tree_height(object) <= BT_MAX_NESTING) {
        /* In the file that built it, it has the same rank among its like as it had at first. */
        if (object->origin && !object->first_origin) bt_tree_refile(work->core, object);
        object->origin = work->origin + 1;
        work->origin += count_objects(definition);
        bt_tree_insert(work->core, object, parent);
        return object;
    }
    object = make(work, definition);
    if (work->from_file) object->origin = ++work->origin;
    object->innate = parent && parent->waking;
    apply(work->core, object, definition);
    bt_tree_insert(work->core, object, parent);
    BT_JSON_EACH (values, bt_json_get(definition, "components"))
        bt_component_new(work->core, object, values);
    BT_JSON_EACH (child, bt_json_get(definition, "children")) build(work, child, object);
    return object;
}

/* Expands a definition, and checks what its overrides and its prefabs make together. */
static bt_json *prepare(bt_core *core, const bt_json *definition, bt_check *check) {
    bt_json *expanded = bt_prefab_expand(core, definition, check->error);
    if (!expanded) bt_error_place(check->error, check->file, 0, 0);
    check->expanded = true;
    bool fine = expanded && bt_check_value(check, expanded, BT_IS_OBJECT);
    BT_FREE(check->mentions);
    if (fine && check->bound && !bt_project_key(core, "story")) {
        bt_fail(check->error, BT_INVALID,
                "'if' and 'bind' read a story's variables, and " BT_NO_STORY);
        fine = bt_error_place(check->error, check->file, 0, 0);
    }
    if (fine) return expanded;
    cJSON_Delete(expanded);
    return NULL;
}

/* The fault was found in an expanded copy, so this adds where its object stands in the file. */
static void report(bt_core *core, const bt_resource *source, const bt_json *definition,
                   bt_error *error) {
    bt_fail(error, error->code, "%s", bt_error_reason(error));
    bt_check_blame(&(bt_check){.file = source->path, .root = source->json, .error = error},
                   definition);
    bt_report(core, error);
}

void bt_build_scene(bt_core *core, bt_scene *scene) {
    const bt_resource *source = scene->level ? scene->level : scene->definition;
    builder work = {.core = core, .scene = scene, .from_file = true};
    for (bt_object *at = bt_tree_first(scene); at; at = bt_tree_next(at, NULL)) {
        if (at->parent && !(scene->retracing && at->parent->first_origin)) continue;
        while (work.by_origin.count <= at->origin) BT_PUSH(work.by_origin, NULL);
        work.by_origin.at[at->origin] = at;
    }
    BT_EACH_INSIDE (bt_object, root, scene->roots) bt_thing_move(root, &work.spared);

    BT_JSON_EACH (definition, bt_json_get(source->json, "objects")) {
        bt_error error = {0};
        bt_check check = {.file = source->path, .error = &error};
        bt_json *expanded = prepare(core, definition, &check);
        if (expanded &&
            bt_build_has_room(core, check.objects, bt_depth_in(scene, NULL) + check.height, &error))
            build(&work, expanded, NULL);
        else
            report(core, source, definition, &error);
        cJSON_Delete(expanded);
    }
    /* What was added while the scene ran lay over the definition's objects, and does so again. */
    BT_EACH_INSIDE (bt_object, root, work.spared) bt_tree_insert(core, root, NULL);
    BT_FREE(work.by_origin);
}

static bool check_name(const bt_core *core, const bt_scene *scene, bt_check *check,
                       const bt_json *name, bool is_object) {
    if (!cJSON_IsString(name) || (is_object && bt_type_named(name->valuestring) != BT_TYPE_OWN))
        return true;
    return bt_class_check(core, scene, name->valuestring, is_object, check->error) ||
           bt_check_blame(check, name);
}

static bool check_names_in(const bt_core *core, const bt_scene *scene, bt_check *check,
                           const bt_json *object) {
    BT_JSON_EACH (entry, bt_json_get(object, "components"))
        if (!check_name(core, scene, check,
                        cJSON_IsString(entry) ? entry : bt_json_get(entry, "type"), false))
            return false;
    return bt_build_check_names(core, scene, check, bt_json_get(object, "children"));
}

bool bt_build_check_names(const bt_core *core, const bt_scene *scene, bt_check *check,
                          const bt_json *objects) {
    BT_JSON_EACH (object, objects)
        if (!check_name(core, scene, check, bt_json_get(object, "type"), true) ||
            !check_names_in(core, scene, check, object))
            return false;
    return true;
}

bt_object *bt_build_object(bt_core *core, bt_scene *scene, const bt_json *definition,
                           bt_object *parent, bool adopted, bt_error *error) {
    if (!bt_check_argument("addObject", definition, BT_IS_OBJECT, error)) return NULL;
    bt_check check = {.file = "addObject", .error = error};
    check.unyielding = !bt_class_find(core, scene, bt_type_name(BT_TYPE_VIDEO), true);
    bt_json *expanded = prepare(core, definition, &check);
    bt_object *object = NULL;
    if (expanded &&
        (adopted || check_name(core, scene, &check, bt_json_get(expanded, "type"), true)) &&
        check_names_in(core, scene, &check, expanded) &&
        bt_build_has_room(core, check.objects, bt_depth_in(scene, parent) + check.height, error)) {
        builder work = {.core = core, .scene = scene, .fresh_root = adopted};
        object = build(&work, expanded, parent);
    }
    cJSON_Delete(expanded);
    return object;
}
