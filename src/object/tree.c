#include "object/tree.h"

#include "object/actor.h"

/* The objects that share one id. */
typedef struct {
    bt_list objects;
    char *id;
} namesakes;

void bt_tree_index(bt_object *object, bool indexed) {
    bt_table *ids = &object->actor.scene->ids;
    const char *id = bt_json_text(object->data, "id");
    namesakes *entry = id ? bt_table_get(ids, id) : NULL;
    if (indexed && id) {
        if (!entry) {
            entry = bt_alloc(sizeof *entry);
            entry->id = bt_copy(id);
            bt_table_set(ids, entry->id, entry);
        }
        bt_list_append(&entry->objects, &object->named, object);
        return;
    }
    bt_list_remove(&object->named);
    if (!entry || entry->objects.first) return;
    bt_table_remove(ids, id);
    free(entry->id);
    free(entry);
}

bt_object *bt_tree_find(const bt_scene *scene, const char *id) {
    const namesakes *entry = id ? bt_table_get(&scene->ids, id) : NULL;
    return entry ? bt_owner(entry->objects.first) : NULL;
}

void bt_object_touch(bt_core *core, bt_object *object, uint64_t dirty) {
    assert(dirty); /* an object is in the list exactly while it has a bit */
    /* The order of this list is the order in which siblings reach the page. */
    if (!object->dirty || dirty & BT_BIT(BT_DIRTY_PLACE))
        bt_list_append(&core->world->dirty, &object->dirty_link, object);
    object->dirty |= dirty;
}

void bt_scene_touch(bt_core *core, bt_scene *scene) {
    bt_list_append(&core->world->dirty_scenes, &scene->dirty_link, scene);
}

static void list_camera(bt_core *core, bt_object *camera, bool listed) {
    bt_scene *scene = camera->actor.scene;
    uint32_t kept = 0;
    BT_EACH (i, scene->cameras)
        if (scene->cameras.at[i] != camera) scene->cameras.at[kept++] = scene->cameras.at[i];
    scene->cameras.count = kept;
    if (listed) BT_PUSH(scene->cameras, camera);
    scene->reframed = true;
    bt_scene_touch(core, scene);
}

static void set_presence(bt_core *core, bt_object *object, bt_presence presence) {
    bool live = presence == BT_LIVE, was_live = object->presence == BT_LIVE;
    object->presence = presence;
    if (live == was_live) return;
    if (live) {
        object->actor.scene->count++;
        core->world->live++;
    } else {
        assert(object->actor.scene->count > 0 && core->world->live > 0);
        object->actor.scene->count--;
        core->world->live--;
    }
    bt_tree_index(object, live);
    if (bt_has_trait(object, BT_VIEWS)) list_camera(core, object, live);
}

static void release_object(bt_core *core, void *thing) {
    bt_object *object = thing;
    bt_things_free(core, &object->scenes);
    bt_things_free(core, &object->components);
    bt_things_free(core, &object->children);
    if (object == object->actor.scene->default_camera)
        bt_tree_index(object, false); /* it is live, but was never counted */
    else
        set_presence(core, object, BT_REMOVED);
    bt_actor_unseat(core, &object->actor);
    bt_list_remove(&object->dirty_link);
    bt_list_remove(&object->pooled);
    bt_list_remove(&object->awaiting);
    bt_list_remove(&object->deferring);
    bt_list_remove(&object->filmed);
    bt_list_remove(&object->unseen);
    bt_list_remove(&object->binding);
    bt_resources_release(core, &object->layers);
    bt_resources_release(core, &object->coming);
    cJSON_Delete(object->data);
    cJSON_Delete(object->defaults);
}

static void reset(bt_core *core, bt_object *object, bt_scene *scene, bt_type type,
                  bt_handle pooled) {
    bt_thing thing = object->actor.thing;
    *object = (bt_object){.actor = {.thing = thing, .scene = scene},
                          .type = type,
                          .traits = bt_type_traits(type),
                          .presence = BT_REMOVED,
                          .part = -1,
                          .data = cJSON_CreateObject()};
    for (bt_key key = 0; key < BT_NUMBER_KEYS; key++) object->numbers[key] = bt_key_default(key);
    bt_emit_object(core, bt_id(object), bt_id(scene), type, pooled);
}

bt_object *bt_object_new(bt_core *core, bt_scene *scene, bt_type type) {
    bt_object *object = bt_thing_new(core, sizeof *object, BT_OBJECT, NULL, release_object);
    reset(core, object, scene, type, 0);
    return object;
}

void bt_object_recycle(bt_core *core, bt_object *object) {
    bt_handle pooled = bt_id(object);
    release_object(core, object);
    bt_thing_renew(core, object);
    reset(core, object, object->actor.scene, object->type, pooled);
}

bt_object *bt_tree_first(const bt_scene *scene) {
    return bt_owner(scene->roots.first);
}

bt_object *bt_tree_skip(const bt_object *object, const bt_object *top) {
    while (object && object != top && !object->actor.thing.link.next) object = object->parent;
    return object && object != top ? object->actor.thing.link.next->owner : NULL;
}

bt_object *bt_tree_next(const bt_object *object, const bt_object *top) {
    return object->children.first ? object->children.first->owner : bt_tree_skip(object, top);
}

void bt_tree_offer_start(bt_core *core, bt_actor *actor) {
    if (actor->active && actor->life == BT_ADDED && actor->scene->phase == BT_RUNNING)
        bt_list_append(&core->world->unstarted, &actor->queued, actor);
}

uint32_t bt_depth_in(const bt_scene *scene, const bt_object *parent) {
    const bt_object *above = parent ? parent : scene->host;
    return above ? above->depth : 0;
}

void bt_tree_refresh(bt_core *core, bt_object *object) {
    const bt_scene *scene = object->actor.scene;
    bool around = object->parent ? object->parent->actor.active : scene->actor.active;
    bool active = around && object->presence == BT_LIVE && bt_object_is_on(object);
    object->depth = bt_depth_in(scene, object->parent) + 1;
    if (active != object->actor.active && bt_has_trait(object, BT_SOUNDS | BT_VIEWS))
        bt_object_touch(core, object, BT_BIT(BT_KEY_ENABLED));
    bt_actor_activate(core, &object->actor, active);
    bt_tree_offer_start(core, &object->actor);

    BT_EACH_INSIDE (bt_component, component, object->components) {
        bt_actor_activate(core, &component->actor, active && component->enabled);
        bt_tree_offer_start(core, &component->actor);
    }
    BT_EACH_INSIDE (bt_object, child, object->children) bt_tree_refresh(core, child);
    BT_EACH_INSIDE (bt_scene, nested, object->scenes) {
        bt_actor_activate(core, &nested->actor, active);
        bt_tree_refresh(core, nested->default_camera);
        BT_EACH_INSIDE (bt_object, root, nested->roots) bt_tree_refresh(core, root);
    }
}

static void move(bt_object *object, bt_object *parent, bt_list *owner) {
    bt_scene *scene = object->actor.scene;
    assert(!parent || parent->actor.scene == scene);
    if (object->actor.thing.link.list == &scene->removed) scene->removed_count--;
    if (owner == &scene->removed) scene->removed_count++;
    object->parent = parent;
    bt_thing_move(object, owner);
}

void bt_tree_insert(bt_core *core, bt_object *top, bt_object *parent) {
    move(top, parent, parent ? &parent->children : &top->actor.scene->roots);
    bt_object_touch(core, top, BT_BIT(BT_DIRTY_PLACE));
    for (bt_object *object = top; object; object = bt_tree_next(object, top)) {
        set_presence(core, object, BT_LIVE);
        bt_list_remove(&object->pooled);
        bt_object_touch(core, object, BT_BIT(BT_KEY_SRC) | BT_BIT(BT_DIRTY_LIGHT));
        /* A camera's element lies in its scene's, and not in its parent's. */
        if (bt_has_trait(object, BT_VIEWS)) bt_object_touch(core, object, BT_BIT(BT_DIRTY_PLACE));
    }
    bt_tree_refresh(core, top);
}

void bt_tree_refile(bt_core *core, bt_object *top) {
    for (bt_object *object = top; object; object = bt_tree_next(object, top)) {
        if (object->first_origin && object != top) continue;
        set_presence(core, object, BT_LEAVING);
        set_presence(core, object, BT_LIVE);
    }
}

void bt_tree_extract(bt_core *core, bt_object *top) {
    move(top, NULL, &top->actor.scene->removed);
    for (bt_object *object = top; object; object = bt_tree_next(object, top))
        if (object->presence == BT_LIVE) set_presence(core, object, BT_LEAVING);
    bt_tree_refresh(core, top);
}

bool bt_object_saveable(const bt_object *object) {
    while (object && !object->innate && object->numbers[BT_KEY_DONT_SAVE] == 0)
        object = object->parent;
    return !object;
}

static uint32_t tallest(const bt_list *objects, uint32_t so_far) {
    BT_EACH_INSIDE (const bt_object, object, *objects) {
        uint32_t height = bt_tree_height(object);
        if (height > so_far) so_far = height;
    }
    return so_far;
}

uint32_t bt_tree_height(const bt_object *object) {
    uint32_t below = tallest(&object->children, 0);
    BT_EACH_INSIDE (const bt_scene, nested, object->scenes) below = tallest(&nested->roots, below);
    return below + 1;
}
