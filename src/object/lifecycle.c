#include "object/lifecycle.h"

#include "object/actor.h"
#include "object/build.h"
#include "object/class.h"
#include "object/component.h"
#include "object/instance.h"
#include "object/property.h"
#include "object/tree.h"

/* Removed objects that are kept so that add() can bring them back. */
enum { KEPT_REMOVED = 1000 };

static bt_object *object_of(bt_actor *actor) {
    return actor->thing.kind == BT_OBJECT ? (bt_object *)actor : ((bt_component *)actor)->object;
}

/* Moves a live actor on from one stage of its life. False if that is not where it is. */
static bool grow(bt_actor *actor, bt_life from) {
    if (actor->life != from || object_of(actor)->presence != BT_LIVE) return false;
    actor->life = from + 1;
    return true;
}

static void report_unknown(bt_core *core, bt_object *object, bt_error *error) {
    bt_text who = {0};
    bt_actor_describe(&who, &object->actor);
    bt_fail(error, error->code, "%s: %s", who.at, error->message);
    bt_error_place(error, object->actor.scene->definition->path, 0, 0);
    bt_report(core, error);
    BT_FREE(who);
}

/* Gives a script's instance the values of its definition: a component before its onAwake, and an
 * object after it, so that its onAwake can give the defaults. */
static void assign(bt_core *core, void *thing, int detail) {
    (void)detail;
    bt_actor *actor = thing;
    bool is_object = actor->thing.kind == BT_OBJECT;
    bt_json *values =
        bt_json_copy(is_object ? ((bt_object *)thing)->data : ((bt_component *)thing)->values);
    bt_json_set(values, "type", NULL);
    if (is_object) {
        bt_object *object = thing;
        object->waking = false;
        BT_JSON_EACH (member, object->data)
            if (bt_key_named(member->string, object->type) != BT_KEYS)
                bt_json_set(values, member->string, NULL);
    }
    BT_DO(core, ASSIGN, "hj", bt_id(actor), values);
    cJSON_Delete(values);
}

static void make_object(bt_core *core, bt_object *object) {
    const char *name = bt_object_text(object, BT_KEY_TYPE);
    object->class_id = object->type == BT_TYPE_OWN
                           ? bt_id(bt_class_find(core, object->actor.scene, name, true))
                           : 0;
    object->actor.scripted |= object->class_id != 0;
    bt_error error = {0};
    if (object->actor.scripted)
        BT_DO(core, MAKE, "hhh", bt_id(object), object->class_id, bt_id(object));
    else if (object->type == BT_TYPE_OWN &&
             !bt_class_check(core, object->actor.scene, name, true, &error))
        report_unknown(core, object, &error);
}

static void make_component(bt_core *core, bt_component *component) {
    bt_error error = {0};
    if (component->actor.scripted || component->native ||
        bt_component_bind(core, component, &error)) {
        if (component->actor.scripted) bt_then(core, assign, component, 0);
        BT_DO(core, MAKE, "hhh", bt_id(component), component->class_id, bt_id(component->object));
        return;
    }
    report_unknown(core, component->object, &error);
    bt_thing_free(core, component);
}

static void make(bt_core *core, void *thing, int detail) {
    (void)detail;
    bt_actor *actor = thing;
    if (!grow(actor, BT_UNMADE)) return;
    actor->thing.kind == BT_OBJECT ? make_object(core, thing) : make_component(core, thing);
}

static void awake(bt_core *core, void *thing, int detail) {
    (void)detail;
    bt_actor *actor = thing;
    if (!grow(actor, BT_MADE)) return;
    if (actor->scripted && actor->thing.kind == BT_OBJECT) {
        ((bt_object *)thing)->waking = true;
        bt_then(core, assign, actor, 0);
    }
    bt_actor_call(core, actor, BT_ON_AWAKE, 0);
}

static void added(bt_core *core, void *thing, int detail) {
    (void)detail;
    if (!grow(thing, BT_AWAKE)) return;
    bt_tree_offer_start(core, thing);
    /* Components that its onAwake added are queued already, and must start after it. */
    if (((bt_thing *)thing)->kind == BT_OBJECT)
        BT_EACH_INSIDE (bt_actor, component, ((bt_object *)thing)->components)
            bt_tree_offer_start(core, component);
    bt_actor_call(core, thing, BT_ON_ADDED, 0);
}

static void seat(bt_core *core, void *thing, int this_frame) {
    bt_actor *actor = thing;
    if (actor->life != BT_STARTED || !actor->frame_hooks) return;
    if (this_frame)
        bt_actor_seat(core, actor);
    else
        bt_list_append(&core->world->arrivals, &actor->queued, actor);
}

static void start(bt_core *core, void *thing, int this_frame) {
    bt_actor *actor = thing;
    if (!actor->active || !grow(actor, BT_ADDED)) return;
    bt_list_remove(&actor->queued);
    bt_then(core, seat, actor, this_frame);
    bt_actor_call(core, actor, BT_ON_START, 0);
}

/* Adds a task for each object and component of a tree that has not got as far as `life`. */
static void each_actor(bt_core *core, bt_scene *scene, bt_object *top, bt_work *work,
                       bt_life life) {
    for (bt_object *object = top ? top : bt_tree_first(scene); object;
         object = bt_tree_next(object, top)) {
        if (object->actor.life < life) bt_then(core, work, object, 0);
        BT_EACH_INSIDE (bt_actor, component, object->components)
            if (component->life < life) bt_then(core, work, component, 0);
    }
}

void bt_wake(bt_core *core, bt_scene *scene, bt_object *top) {
    each_actor(core, scene, top, make, BT_MADE);
    each_actor(core, scene, top, awake, BT_AWAKE);
    each_actor(core, scene, top, added, BT_ADDED);
}

void bt_wake_component(bt_core *core, bt_component *component) {
    bt_then(core, make, component, 0);
    bt_then(core, awake, component, 0);
    bt_then(core, added, component, 0);
    if (component->object->actor.life == BT_STARTED) bt_then(core, start, component, 0);
}

void bt_start_objects(bt_core *core, bt_scene *scene) {
    each_actor(core, scene, NULL, start, BT_STARTED);
}

void bt_start_newcomers(bt_core *core) {
    BT_LIST_EACH (bt_actor, actor, core->world->arrivals, queued) {
        bt_list_remove(&actor->queued);
        bt_actor_seat(core, actor);
    }
    BT_LIST_EACH (bt_actor, actor, core->world->unstarted, queued) {
        bt_list_remove(&actor->queued);
        bt_then(core, start, actor, true);
    }
}

static void revive(bt_actor *actor) {
    if (actor->life == BT_RETIRED) actor->life = BT_AWAKE;
}

bool bt_object_add(bt_core *core, bt_object *top, bt_object *parent, bt_error *error) {
    bt_scene *scene = top->actor.scene;
    uint32_t count = 0;
    for (const bt_object *object = top; object; object = bt_tree_next(object, top)) {
        if (object == parent)
            return bt_fail(error, BT_CYCLE,
                           "add: an object cannot go inside itself; choose another parent");
        if (object->presence == BT_LEAVING)
            return bt_fail(error, BT_STATE,
                           "add: the object is being removed; add it after its onRemoved");
        count += object->presence != BT_LIVE;
    }
    const bt_object *above = parent ? parent : scene->host;
    if (!bt_build_has_room(core, count, (above ? above->depth : 0) + bt_tree_height(top), error))
        return false;

    for (bt_object *object = top; object; object = bt_tree_next(object, top)) {
        revive(&object->actor);
        BT_EACH_INSIDE (bt_component, component, object->components)
            if (!component->removed) revive(&component->actor);
    }
    if (top->parent != parent) top->part = -1;
    bt_tree_insert(core, top, parent);
    bt_wake(core, scene, top);
    return true;
}

static void retire(bt_core *core, void *thing, int alone) {
    bt_actor *actor = thing;
    if (!alone && object_of(actor)->presence != BT_LEAVING) return;
    bool owed = actor->life == BT_ADDED || actor->life == BT_STARTED;
    if (actor->life >= BT_AWAKE) actor->life = BT_RETIRED;
    bt_actor_unseat(core, actor);
    if (owed) bt_actor_call(core, actor, BT_ON_REMOVED, 0);
}

/* Children first, and an object's components before itself: the reverse of how they came. */
static void retire_tree(bt_core *core, bt_object *object) {
    BT_EACH_INSIDE (bt_scene, nested, object->scenes) bt_scene_leave(core, nested);
    BT_EACH_INSIDE (bt_object, child, object->children) retire_tree(core, child);
    BT_EACH_INSIDE (bt_component, component, object->components)
        bt_then(core, retire, component, false);
    bt_then(core, retire, object, false);
}

static void shelve(bt_core *core, void *thing, int detail) {
    (void)detail;
    bt_object *top = thing;
    if (top->presence != BT_LEAVING) return;
    BT_DO(core, UNPLACE, "h", bt_id(top));
    core->world->changed = true;
    for (bt_object *object = top; object; object = bt_tree_next(object, top)) {
        object->presence = BT_REMOVED;
        bt_things_free(core, &object->actor.thing.ties);
        BT_EACH_INSIDE (bt_thing, component, object->components)
            bt_things_free(core, &component->ties);
        if (object->image || object->coming) bt_object_touch(core, object, BT_BIT(BT_KEY_SRC));
        if (object->type == BT_TYPE_CAMERA) BT_DO(core, UNPLACE, "h", bt_id(object));
        if (object->class_id) bt_pool_put(object);
    }
    bt_flush_objects(core, top->actor.scene, KEPT_REMOVED);
}

static void see_off(bt_core *core, bt_object *top) {
    retire_tree(core, top);
    bt_then(core, shelve, top, 0);
}

void bt_object_remove(bt_core *core, bt_object *object) {
    if (object->presence != BT_LIVE || object == object->actor.scene->default_camera) return;
    bt_tree_extract(core, object);
    see_off(core, object);
}

static void discard(bt_core *core, void *thing, int detail) {
    (void)detail;
    bt_thing_free(core, thing);
}

void bt_component_remove(bt_core *core, bt_component *component) {
    component->removed = true;
    bt_component_enable(core, component, false);
    bt_then(core, retire, component, true);
    bt_then(core, discard, component, 0);
}

/* The default camera never goes, so it is made as new. */
static void reset_camera(bt_core *core, bt_object *camera) {
    bt_things_free(core, &camera->actor.thing.ties);
    BT_EACH_INSIDE (bt_scene, nested, camera->scenes) bt_scene_leave(core, nested);
    BT_EACH_INSIDE (bt_component, component, camera->components)
        bt_component_remove(core, component);
    for (bt_key key = 0; key < BT_LIVE_KEYS; key++) bt_object_put(core, camera, key, NULL);
}

static bool is_spared(const bt_object *object, bool all) {
    return !all && object->numbers[BT_KEY_PERSISTENT] != 0;
}

void bt_remove_objects(bt_core *core, bt_scene *scene, bool all) {
    /* A hook of an object that is leaving may have got us here. Its removal finishes first. */
    BT_EACH_INSIDE (bt_object, object, scene->removed)
        if (object->presence == BT_LEAVING) see_off(core, object);

    BT_ARRAY(bt_object *) spared = {0};
    for (bt_object *object = bt_tree_first(scene); object && !all;) {
        bool stays = is_spared(object, all);
        if (stays && object->parent) BT_PUSH(spared, object);
        object = stays ? bt_tree_skip(object, NULL) : bt_tree_next(object, NULL);
    }
    BT_EACH (i, spared) bt_tree_insert(core, spared.at[i], NULL);
    BT_FREE(spared);
    BT_EACH_INSIDE (bt_object, root, scene->roots)
        if (!is_spared(root, all)) bt_object_remove(core, root);
    if (!is_spared(scene->default_camera, all)) reset_camera(core, scene->default_camera);
}

/* Frees a removed tree, apart from the objects that wait in a pool. */
static void strip(bt_core *core, bt_object *object) {
    BT_EACH_INSIDE (bt_object, child, object->children) strip(core, child);
    if (!object->pooled.list) {
        bt_thing_free(core, object);
        return;
    }
    bt_things_free(core, &object->components);
    object->parent = NULL;
    bt_thing_move(object, &object->actor.scene->spare);
}

void bt_flush_objects(bt_core *core, bt_scene *scene, uint32_t kept) {
    BT_EACH_INSIDE (bt_object, object, scene->removed) {
        if (scene->removed_count <= kept) return;
        if (object->presence == BT_LEAVING) {
            if (kept) return; /* a mass removal is under way, and its last task will flush */
            continue;
        }
        scene->removed_count--;
        strip(core, object);
    }
}
