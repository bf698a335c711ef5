#include "scene/level.h"

#include "load/definition.h"
#include "object/actor.h"
#include "object/build.h"
#include "object/instance.h"
#include "object/lifecycle.h"
#include "object/removal.h"
#include "object/tree.h"
#include "scene/mount.h"
#include "scene/preload.h"
#include "scene/switch.h"
#include "view/light.h"

#include <assert.h>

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

void bt_level_clear(bt_core *core, bt_scene *scene, bool all) {
    bt_cancel_manager_waits(core);
    bt_remove_objects(core, scene, all);
    /* What the story changed in a persistent object is still to be saved. */
    for (bt_json *notes = bt_json_first(scene->staged), *next; notes; notes = next) {
        next = notes->next;
        if (!bt_tree_find(scene, notes->string)) bt_json_set(scene->staged, notes->string, NULL);
    }
    bt_then(core, bt_scene_cleared, scene, all);
}

/* `generation` tells whether a hook has since begun another restart or level, which then wins. */
static void rebuild(bt_core *core, void *thing, int generation) {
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

static void leave_level(bt_scene *scene) {
    scene->level = NULL;
    for (bt_object *object = bt_tree_first(scene); object; object = bt_tree_next(object, NULL))
        object->origin = 0;
}

typedef struct {
    bt_request request; /* a tie of the scene */
    bt_scene *scene;
    bt_bundle bundle;
    uint32_t redirects;
    bool at_start;
} level_request;

static bool poll(bt_core *core, void *request);

/* There is at most one: the newest request wins, be it a level or a restart. */
static level_request *level_under_way(const bt_scene *scene) {
    BT_EACH_INSIDE (bt_request, tie, scene->actor.thing.ties)
        if (tie->thing.kind == BT_REQUEST && tie->poll == poll) return (level_request *)tie;
    return NULL;
}

void bt_level_restart(bt_core *core, bt_scene *scene, bool full) {
    if (scene->departure) return;
    level_request *older = level_under_way(scene);
    if (older) bt_resolve(core, older, NULL);
    static const bt_kind cancelled[] = {BT_LISTENER, BT_WAIT, BT_TWEEN};
    for (size_t i = 0; i < BT_COUNT(cancelled); i++)
        bt_things_cancel(core, &scene->actor.thing.ties, cancelled[i]);
    for (bt_object *object = bt_tree_first(scene); object; object = bt_tree_next(object, NULL))
        bt_things_cancel(core, &object->actor.thing.ties, BT_TWEEN);
    if (full && scene->level) {
        leave_level(scene);
        bt_bundle_close(core, &scene->level_bundle);
    }
    bt_level_clear(core, scene, full);
    int generation = ++scene->generation;
    bt_then(core, rebuild, scene, generation);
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

/* Whether the level of an open bundle can take the place of the scene's objects. */
static bool fits(const bt_core *core, const bt_scene *scene, bt_bundle *bundle) {
    double growth = bundle->weight - scene->count;
    return !bundle->error.code &&
           bt_build_has_room(core, growth > 0 ? growth : 0, 0, &bundle->error);
}

static bool poll(bt_core *core, void *request) {
    level_request *self = request;
    bt_scene *scene = self->scene;
    bt_bundle *bundle = &self->bundle;
    if (!bundle->root) return bt_resolve(core, self, NULL);
    bt_progress(core, bundle);
    if (!bt_bundle_await(core, bundle)) return false;

    bt_check check = {
        .file = bundle->root->path, .root = bundle->root->json, .error = &bundle->error};
    if (!fits(core, scene, bundle) ||
        !bt_build_check_names(core, scene, &check, bt_json_get(check.root, "objects")))
        return bt_reject(core, self, &bundle->error);

    if (bundle->root != bt_level_of(scene)) leave_level(scene);
    scene->level = bundle->root;
    scene->level_at_start = self->at_start;
    bt_bundle_move(core, &scene->level_bundle, bundle);
    bt_level_clear(core, scene, false);
    bt_then(core, rebuild, scene, ++scene->generation);
    bt_then(core, start_level, scene, 0);
    return true;
}

static void release(bt_core *core, void *request) {
    bt_bundle_close(core, &((level_request *)request)->bundle);
}

static level_request *request_level(bt_core *core, bt_scene *scene, uint32_t redirects) {
    level_request *older = level_under_way(scene);
    if (older) bt_resolve(core, older, NULL);
    level_request *self =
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
    const level_request *older = level_under_way(scene);
    /* An older one that has let go of its bundle is being built, and one of its hooks is asking. */
    uint32_t redirects = older ? older->redirects + !older->bundle.root : 0;
    if (!bt_may_redirect(redirects, error)) return NULL;
    level_request *self = request_level(core, scene, redirects);
    self->at_start = !bt_mounted(scene);
    if (!is_forestalled(scene, level)) bt_bundle_open(core, &self->bundle, level, BT_WHOLE);
    return &self->request;
}

bt_resource *bt_level_of(const bt_scene *scene) {
    return scene->level ? scene->level : scene->definition;
}

void bt_level_restore(bt_core *core, bt_scene *scene, bt_resource *level, bool at_start) {
    level_request *self = request_level(core, scene, 0);
    self->at_start = at_start;
    if (level != bt_level_of(scene)) bt_bundle_open(core, &self->bundle, level, BT_WHOLE);
    bt_request_hurry(core, self);
}

void bt_level_begin_with(bt_core *core, bt_scene *scene, bt_resource *level, bool at_start) {
    assert(!scene->count && scene->phase == BT_BUILT);
    bt_bundle *bundle = &scene->level_bundle;
    bt_bundle_open(core, bundle, level, BT_WHOLE);
    if (!bt_definition_usable(level) || !fits(core, scene, bundle)) {
        bt_bundle_close(core, bundle);
        return;
    }
    /* The scene's own persistent objects were carried into the level. */
    bt_build_scene(core, scene);
    bt_remove_objects(core, scene, false);
    bt_things_free(core, &scene->removed); /* none has had a hook */
    scene->removed_count = 0;
    leave_level(scene);
    scene->level = level;
    scene->level_at_start = at_start;
    scene->level_restored = true;
}
