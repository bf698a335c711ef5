#include "scene/level.h"

#include "load/definition.h"
#include "object/actor.h"
#include "object/build.h"
#include "object/instance.h"
#include "object/lifecycle.h"
#include "object/property.h"
#include "object/removal.h"
#include "object/tree.h"
#include "scene/level_request.h"
#include "scene/mount.h"
#include "scene/preload.h"
#include "scene/switch.h"
#include "view/light.h"

bool bt_level_open(const bt_scene *scene, bt_error *error) {
    if (!bt_scene_usable(scene, error)) return false;
    return scene->phase >= BT_POPULATED ||
           bt_fail(error, BT_STATE,
                   "scene '%s': its script is still being set up; do this in onAwake or later",
                   scene->definition->name);
}

bt_object *bt_level_add(bt_core *core, bt_scene *scene, const bt_json *definition,
                        bt_object *parent, bool adopted, bt_error *error) {
    bt_object *object = bt_level_open(scene, error)
                            ? bt_build_object(core, scene, definition, parent, adopted, error)
                            : NULL;
    if (!object) return NULL;
    object->actor.scripted = adopted;
    bt_wake(core, scene, object);
    bt_mount_nested(core, scene, object, false);
    return object;
}

/* A backdrop with no id of its own is known only by its place in its level's file. So the story's
 * changes to it end with that level, even if it stays. */
static void reset_nameless(bt_core *core, bt_scene *scene) {
    bt_object *backdrop = bt_find(core, scene->nameless, BT_OBJECT);
    BT_JSON_EACH (note, backdrop ? bt_json_get(scene->staged, "background") : NULL) {
        bt_key key = bt_key_named(note->string, backdrop->type);
        if (key < BT_LIVE_KEYS)
            bt_object_put(core, backdrop, key, cJSON_IsNull(note) ? NULL : note);
    }
    scene->nameless = 0;
}

void bt_level_clear(bt_core *core, bt_scene *scene, bool all) {
    bt_cancel_manager_waits(core);
    reset_nameless(core, scene);
    /* What the story changed in a persistent object is still to be saved. */
    for (bt_json *notes = bt_json_first(scene->staged), *next; notes; notes = next) {
        next = notes->next;
        const bt_object *keeper = all ? NULL : bt_tree_find(scene, notes->string);
        while (keeper && keeper->numbers[BT_KEY_PERSISTENT] == 0) keeper = keeper->parent;
        if (!keeper) bt_json_set(scene->staged, notes->string, NULL);
    }
    bt_remove_objects(core, scene, all);
    bt_then(core, bt_scene_cleared, scene, all);
}

void bt_level_rebuild(bt_core *core, void *thing, int generation) {
    bt_scene *scene = thing;
    if (scene->departure || scene->generation != generation) return;
    bt_flush_objects(core, scene, 0);
    bt_light_reset(core, scene);
    bt_build_scene(core, scene);
    bt_wake(core, scene, NULL);
    bt_mount_nested(core, scene, NULL, true);
}

static void start_again(bt_core *core, void *thing, int generation) {
    bt_scene *scene = thing;
    if (scene->generation == generation) bt_mount_resume(core, scene, true);
}

static void tell_restart(bt_core *core, void *thing, int generation) {
    bt_scene *scene = thing;
    if (!scene->departure && scene->generation == generation)
        bt_actor_call(core, &scene->actor, BT_ON_RESTART, 0);
}

uint32_t bt_visit_present(const bt_scene *scene) {
    return (uint32_t)cJSON_GetArraySize(scene->route);
}

bt_resource *bt_visit_level(bt_core *core, const bt_json *route, uint32_t visit) {
    const char *name = bt_json_text(cJSON_GetArrayItem(route, (int)visit - 1), "level");
    return name ? bt_resource_named(core, BT_MEDIA_SCENE, name) : NULL;
}

bt_resource *bt_route_last_level(bt_core *core, const bt_json *route) {
    return bt_visit_level(core, route, (uint32_t)cJSON_GetArraySize(route));
}

void bt_level_set_route(bt_core *core, bt_scene *scene, const bt_json *route) {
    cJSON_Delete(scene->route);
    scene->route = bt_json_copy(route);
    scene->level = bt_route_last_level(core, route);
}

bool bt_visit_end(bt_scene *scene, uint32_t visit) {
    uint32_t before = scene->carried;
    scene->carried = 0;
    for (bt_object *object = bt_tree_first(scene); object; object = bt_tree_next(object, NULL)) {
        if (!object->first_origin) {
            object->first_origin = object->origin;
            object->visit = visit;
        }
        object->origin = 0;
        if (object->first_origin && object->visit <= visit)
            scene->carried = scene->carried * 31 + (uint32_t)bt_id(object);
    }
    return scene->carried != before;
}

static bool poll(bt_core *core, void *request);

/* There is at most one: the newest request wins, be it a level or a restart. */
static bt_level_request *level_under_way(const bt_scene *scene) {
    BT_EACH_INSIDE (bt_request, tie, scene->actor.thing.ties)
        if (tie->thing.kind == BT_REQUEST && tie->poll == poll) return (bt_level_request *)tie;
    return NULL;
}

void bt_level_restart(bt_core *core, bt_scene *scene, bool full) {
    if (scene->departure) return;
    bt_level_request *older = level_under_way(scene);
    if (older) bt_resolve(core, older, NULL);
    static const bt_kind cancelled[] = {BT_LISTENER, BT_WAIT, BT_TWEEN};
    for (size_t i = 0; i < BT_COUNT(cancelled); i++)
        bt_things_cancel(core, &scene->actor.thing.ties, cancelled[i]);
    for (bt_object *object = bt_tree_first(scene); object; object = bt_tree_next(object, NULL))
        bt_things_cancel(core, &object->actor.thing.ties, BT_TWEEN);
    if (full && scene->level) {
        bt_level_set_route(core, scene, NULL);
        bt_bundle_close(core, &scene->level_bundle);
    }
    bt_level_clear(core, scene, full);
    int generation = ++scene->generation;
    bt_then(core, bt_level_rebuild, scene, generation);
    bt_then(core, tell_restart, scene, generation);
    bt_then(core, start_again, scene, generation);
}

static void start_level(bt_core *core, void *thing, int detail) {
    (void)detail;
    bt_scene *scene = thing;
    bt_mount_resume(core, scene, false);
    if (scene->phase == BT_RUNNING) bt_start_objects(core, scene);
    bt_mount_tell_level(core, scene == core->world->current ? NULL : scene);
}

bool bt_level_fits(const bt_core *core, const bt_scene *scene, bt_bundle *bundle) {
    double growth = bundle->weight - scene->count;
    return !bundle->error.code &&
           bt_build_has_room(core, growth > 0 ? growth : 0, 0, &bundle->error);
}

/* A level that has made no difference to the persistent objects gives its place to the next. */
static void go_on(bt_core *core, bt_level_request *self) {
    bt_scene *scene = self->scene;
    bt_resource *level = self->bundle.root;
    bt_level_clear(core, scene, false);
    bt_then(core, bt_level_rebuild, scene, ++scene->generation);
    if (level == bt_level_of(scene)) return;
    uint32_t visit = bt_visit_present(scene);
    bt_json *entry = cJSON_GetArrayItem(scene->route, (int)visit - 1);
    if (bt_visit_end(scene, visit) || !entry) {
        if (!scene->route) scene->route = cJSON_CreateArray();
        entry = cJSON_CreateObject();
        cJSON_AddItemToArray(scene->route, entry);
    }
    bt_json_set(entry, "level", cJSON_CreateString(level->name));
    scene->level = level;
}

static bool poll(bt_core *core, void *request) {
    bt_level_request *self = request;
    bt_scene *scene = self->scene;
    bt_bundle *bundle = &self->bundle;
    if (!bundle->root) return bt_resolve(core, self, NULL);
    bt_progress(core, bundle);
    if (!bt_bundle_await(core, bundle)) return false;

    bt_check check = {
        .file = bundle->root->path, .root = bundle->root->json, .error = &bundle->error};
    if (!bt_level_fits(core, scene, bundle) ||
        !bt_build_check_names(core, scene, &check, bt_json_get(check.root, "objects")))
        return bt_reject(core, self, &bundle->error);

    self->replace(core, self);
    scene->level_at_start = self->at_start;
    bt_bundle_move(core, &scene->level_bundle, bundle);
    bt_then(core, start_level, scene, 0);
    return true;
}

static void release(bt_core *core, void *request) {
    bt_level_request *self = request;
    bt_bundle_close(core, &self->bundle);
    cJSON_Delete(self->route);
}

bt_level_request *bt_level_request_new(bt_core *core, bt_scene *scene, uint32_t redirects) {
    bt_level_request *older = level_under_way(scene);
    if (older) bt_resolve(core, older, NULL);
    bt_level_request *self =
        bt_request_new(core, sizeof *self, &scene->actor.thing.ties, poll, release);
    self->scene = scene;
    self->redirects = redirects;
    return self;
}

/* A start-up that loads a first level must not undo the level that a save has brought back. If the
 * saved one came from the start-up too, then that script walks through its levels by itself. */
static bool is_forestalled(bt_scene *scene, const bt_resource *level) {
    bool forestalled = scene->level_restored && (level == scene->level || !scene->level_at_start);
    scene->level_restored = false;
    return forestalled;
}

bt_request *bt_level_load(bt_core *core, bt_scene *scene, bt_resource *level, bt_error *error) {
    const bt_level_request *older = level_under_way(scene);
    /* An older one that has let go of its bundle is being built, and one of its hooks is asking. */
    uint32_t redirects = older ? older->redirects + !older->bundle.root : 0;
    if (!bt_may_redirect(redirects, error)) return NULL;
    bt_level_request *self = bt_level_request_new(core, scene, redirects);
    self->at_start = !bt_mounted(scene);
    self->replace = go_on;
    if (!is_forestalled(scene, level)) bt_bundle_open(core, &self->bundle, level, BT_WHOLE);
    return &self->request;
}

bt_resource *bt_level_of(const bt_scene *scene) {
    return scene->level ? scene->level : scene->definition;
}
