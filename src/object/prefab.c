#include "object/prefab.h"

#include "base/limits.h"

typedef struct {
    bt_core *core;
    bt_error *error;
    const bt_resource *open[BT_MAX_NESTING]; /* the prefabs being expanded */
    uint32_t open_count, depth, objects;
} expansion;

static bool merge(expansion *work, bt_json *base, const bt_json *overrides);

static bt_json *list_in(bt_json *map, const char *key) {
    bt_json *list = bt_json_get(map, key);
    return list ? list : bt_json_set(map, key, cJSON_CreateArray());
}

static void drop(bt_json *list, bt_json *item) {
    cJSON_Delete(cJSON_DetachItemViaPointer(list, item));
}

static void assign(bt_json *map, const bt_json *member) {
    if (bt_equal(member->string, "$schema")) return; /* for editors alone */
    bool taken_back =
        cJSON_IsNull(member) &&
        (bt_json_get(map, member->string) || bt_key_named(member->string, BT_TYPE_OWN) != BT_KEYS);
    bt_json_set(map, member->string, taken_back ? NULL : bt_json_copy(member));
}

/* Takes the first component of a type out of `unmatched`. NULL if none is left. */
static bt_json *match_component(bt_json *unmatched[BT_MAX_COMPONENTS], const char *type) {
    for (int i = 0; i < BT_MAX_COMPONENTS; i++) {
        bt_json *component = unmatched[i];
        if (!bt_equal(bt_json_text(component, "type"), type)) continue;
        unmatched[i] = NULL;
        return component;
    }
    return NULL;
}

static void merge_components(bt_json *list, const bt_json *overrides) {
    /* Each of the prefab's components is matched once, so that two of a type keep their order. */
    int inherited = cJSON_GetArraySize(list);
    bt_json *unmatched[BT_MAX_COMPONENTS] = {0};
    for (int i = 0; i < inherited && i < BT_MAX_COMPONENTS; i++)
        unmatched[i] = cJSON_GetArrayItem(list, i);

    BT_JSON_EACH (entry, overrides) {
        const char *type = cJSON_IsString(entry) ? entry->valuestring : bt_json_text(entry, "type");
        bt_json *target = match_component(unmatched, type);
        if (bt_json_flag(entry, "removed", false)) {
            drop(list, target);
            continue;
        }
        if (!target) {
            target = cJSON_CreateObject();
            cJSON_AddItemToArray(list, target);
        }
        bt_json_set(target, "type", cJSON_CreateString(type));
        BT_JSON_EACH (member, entry) assign(target, member);
    }
}

/* The prefab's child with this part, or if that is NULL with this id. */
static bt_json *find_child(const bt_json *base, const bt_json *part, const char *id) {
    BT_JSON_EACH (child, bt_json_get(base, "children")) {
        const bt_json *own = bt_json_get(child, "part");
        if (!own) break; /* the prefab's children come first */
        if (part ? bt_json_equal(part, own) : id && bt_equal(id, bt_json_text(child, "id")))
            return child;
    }
    return NULL;
}

const bt_json *bt_prefab_child(const bt_json *expanded, const char *id) {
    return find_child(expanded, NULL, id);
}

static bt_json *expand(expansion *work, const bt_json *definition);

static bool merge_children(expansion *work, bt_json *base, const bt_json *overrides) {
    bt_json *list = list_in(base, "children");
    BT_JSON_EACH (entry, overrides) {
        const bt_json *part = bt_json_get(entry, "part");
        bt_json *target = find_child(base, part, bt_json_text(entry, "id"));
        if (bt_json_flag(entry, "removed", false)) {
            drop(list, target);
        } else if (target) {
            if (!merge(work, target, entry)) return false;
        } else if (!cJSON_IsNumber(part)) { /* a part that the prefab has lost is passed over */
            if (!cJSON_AddItemToArray(list, expand(work, entry))) return false;
        }
    }
    return true;
}

static bool merge(expansion *work, bt_json *base, const bt_json *overrides) {
    if (++work->depth > BT_MAX_NESTING || ++work->objects > 2 * BT_MAX_LIVE)
        return bt_fail(work->error, BT_LIMIT,
                       "the prefabs build more than 64 levels or 200,000 objects; use fewer");
    BT_JSON_EACH (member, overrides) {
        if (bt_equal(member->string, "components"))
            merge_components(list_in(base, "components"), member);
        else if (!bt_equal(member->string, "children"))
            assign(base, member);
        else if (!merge_children(work, base, member))
            return false;
    }
    work->depth--;
    return true;
}

static void number_parts(bt_json *expanded) {
    int part = 0;
    BT_JSON_EACH (child, bt_json_get(expanded, "children")) {
        bt_json_set(child, "part", cJSON_CreateNumber(part++));
        number_parts(child);
    }
}

static bool can_open(expansion *work, const bt_resource *prefab) {
    for (uint32_t i = 0; i < work->open_count; i++)
        if (work->open[i] == prefab)
            return bt_fail(work->error, BT_CYCLE, "%s: the prefab holds itself; remove that link",
                           prefab->path);
    if (work->open_count == BT_MAX_NESTING)
        return bt_fail(work->error, BT_LIMIT, "%s: nested more than 64 levels deep; flatten it",
                       prefab->path);
    return prefab->state == BT_READY || bt_fail(work->error, BT_NOT_FOUND,
                                                "the prefab '%s' is not loaded; check its name, "
                                                "and list \"%s\" in the scene's assets",
                                                prefab->name, prefab->path);
}

static bt_json *expand_prefab(expansion *work, const char *name) {
    const bt_resource *prefab = bt_resource_named(work->core, BT_MEDIA_PREFAB, name);
    if (!can_open(work, prefab)) return NULL;
    work->open[work->open_count++] = prefab;
    bt_json *expanded = expand(work, prefab->json);
    work->open_count--;
    number_parts(expanded);
    return expanded;
}

static bt_json *expand(expansion *work, const bt_json *definition) {
    const char *name = bt_json_text(definition, "prefab");
    bt_json *expanded = name ? expand_prefab(work, name) : cJSON_CreateObject();
    if (expanded && merge(work, expanded, definition)) return expanded;
    cJSON_Delete(expanded);
    return NULL;
}

bt_json *bt_prefab_expand(bt_core *core, const bt_json *definition, bt_error *error) {
    expansion work = {.core = core, .error = error};
    return expand(&work, definition);
}
