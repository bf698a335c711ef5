#include "scene/mount.h"

#include "load/definition.h"
#include "object/actor.h"
#include "object/build.h"
#include "object/instance.h"
#include "object/lifecycle.h"
#include "object/property.h"
#include "object/tree.h"
#include "view/light.h"

#include <math.h>

enum { PATIENCE = 10000 };

typedef enum { DONE, BUSY, BLOCKED } progress;

static bt_scene *instantiate(bt_core *core, bt_resource *definition, bt_scene *parent,
                             bt_object *host, bt_handle source) {
    bt_scene *scene = bt_scene_new(core, definition, parent, host, source);
    bt_request *maker = bt_find(core, source, BT_REQUEST);
    const bt_arriving *attaching = maker ? bt_arriving_of(maker) : NULL;
    scene->attached = attaching != NULL;
    scene->element = attaching ? attaching->target.element : 0;
    core->stage->watcher->made(core, scene);
    bt_build_scene(core, scene);
    bt_light_reset(core, scene);
    bt_mount_nested(core, scene, NULL, true);
    return scene;
}

static bool has_request(const bt_object *host) {
    BT_EACH_INSIDE (const bt_thing, tie, host->actor.thing.ties)
        if (tie->kind == BT_REQUEST) return true;
    return false;
}

/* A definition that has changed since its scene was loaded may have closed a circle. Only the
 * scenes that are being built from their own files can be part of one. */
static bool is_within(const bt_scene *scene, const bt_resource *definition) {
    for (; scene && scene->phase == BT_BUILT && !scene->level; scene = scene->parent)
        if (scene->definition == definition) return true;
    return false;
}

void bt_mount_nested(bt_core *core, bt_scene *scene, bt_object *top, bool from_file) {
    for (bt_object *host = top ? top : bt_tree_first(scene); host; host = bt_tree_next(host, top)) {
        if (!bt_has_trait(host, BT_NESTS) || host->scenes.first || has_request(host)) continue;
        bt_resource *definition =
            bt_resource_named(core, BT_MEDIA_SCENE, bt_object_text(host, BT_KEY_SCENE));
        bt_error error = {0};
        if (!from_file || !bt_definition_usable(definition) || is_within(scene, definition)) {
            bt_target target = {scene, host, 0};
            bt_arriving_new(core, definition, target, !from_file, bt_mount_arrival)->late =
                from_file;
        } else if (bt_build_has_room(core, 1, host->depth + definition->height, &error)) {
            bt_scene *nested = instantiate(core, definition, scene, host, bt_id(scene));
            bt_list_append(&scene->asleep, &nested->walking, nested);
            bt_emit_mount(core, bt_id(nested), bt_id(host), false);
            if (scene->revealed) bt_mount_reveal(core, nested);
        } else {
            bt_error_place(&error, definition->path, 0, 0);
            bt_report(core, &error);
        }
    }
}

void bt_mount_on_stage(bt_core *core, const bt_scene *scene) {
    bt_emit_mount(core, bt_id(scene), 0, true);
}

static void reveal(bt_core *core, bt_scene *scene, void *context) {
    scene->revealed = true;
    for (bt_object *object = bt_tree_first(scene); object; object = bt_tree_next(object, NULL))
        if (bt_has_trait(object, BT_SOUNDS)) bt_object_touch(core, object, BT_BIT(BT_KEY_ENABLED));
    bt_each_nested(core, scene, reveal, context);
}

void bt_mount_reveal(bt_core *core, bt_scene *scene) {
    reveal(core, scene, NULL);
    bt_emit_reveal(core, bt_id(scene));
}

/* Calls a hook whose promise the walk waits for. */
static void call_awaited(bt_core *core, void *thing, int hook) {
    bt_scene *scene = thing;
    scene->awaited = (bt_hook)hook;
    if (hook != BT_FUNCTION) {
        bt_actor_call(core, &scene->actor, scene->awaited, ++scene->ticket);
        return;
    }
    const bt_resource *script = bt_definition_part(scene->definition, BT_MEDIA_SCRIPT);
    scene->actor.scripted = script && script->state == BT_READY;
    if (scene->actor.scripted) bt_emit_script(core, bt_id(scene), bt_id(script), ++scene->ticket);
}

void bt_mount_await(bt_core *core, bt_scene *scene, uint32_t ticket, bool pending) {
    if (!scene || scene->ticket != ticket) return;
    scene->awaiting = pending;
    scene->warn_at = core->time + PATIENCE;
}

static progress wait_for_hook(bt_core *core, bt_scene *scene) {
    if (scene->warn_at == INFINITY || !bt_story_due(core, scene->warn_at)) return BLOCKED;
    scene->warn_at = INFINITY;
    bt_error warning = {0};
    bt_fail(&warning, BT_TIMEOUT,
            "scene '%s': %s has been pending for 10 s, and the scene waits for it; if it should "
            "end, see what it awaits",
            scene->definition->name, bt_hook_name(scene->awaited));
    bt_warn(core, &warning);
    return BLOCKED;
}

static progress begin(bt_core *core, bt_scene *scene, bt_phase phase, bt_hook hook) {
    scene->phase = phase;
    bt_then(core, call_awaited, scene, (int)hook);
    return BUSY;
}

/* Parent first: the script's function, the objects, onAwake. */
static progress wake(bt_core *core, bt_scene *scene) {
    if (scene->awaiting) return wait_for_hook(core, scene);
    if (scene->phase == BT_BUILT) return begin(core, scene, BT_SCRIPTED, BT_FUNCTION);
    if (scene->phase == BT_SCRIPTED) {
        scene->phase = BT_POPULATED;
        bt_wake(core, scene, NULL);
        return BUSY;
    }
    if (scene->phase == BT_POPULATED) return begin(core, scene, BT_WOKEN, BT_ON_AWAKE);
    for (bt_scene *nested; (nested = bt_owner(scene->asleep.first));) {
        progress outcome = wake(core, nested);
        if (outcome != DONE) return outcome;
        bt_list_append(&scene->awake, &nested->walking, nested);
    }
    return DONE;
}

static void tell_running(bt_core *core, void *thing, int detail) {
    (void)detail;
    bt_scene *scene = thing;
    for (const bt_scene *around = scene; around; around = around->parent)
        if (around->quiet) return;
    core->stage->watcher->running(core, scene);
}

static progress run(bt_core *core, bt_scene *scene) {
    scene->phase = BT_RUNNING;
    if (scene->actor.frame_hooks)
        bt_list_append(&core->world->arrivals, &scene->actor.queued, scene);
    bt_start_objects(core, scene);
    bt_then(core, tell_running, scene, 0);
    return BUSY;
}

static progress load_script(bt_core *core, bt_scene *scene) {
    scene->script_loading = false;
    bt_emit_load_script(core, bt_id(scene), bt_json_get(scene->script_state, "state"));
    return BUSY;
}

/* Depth first: onEnter, the nested scenes, onStart, the objects. */
static progress start(bt_core *core, bt_scene *scene) {
    progress outcome = wake(core, scene);
    if (outcome != DONE) return outcome;
    if (!scene->revealed) return BLOCKED;
    if (scene->phase == BT_WOKEN && scene->script_loading) return load_script(core, scene);
    if (scene->phase == BT_WOKEN) return begin(core, scene, BT_ENTERED, BT_ON_ENTER);
    for (bt_scene *nested; (nested = bt_owner(scene->awake.first));) {
        if ((outcome = start(core, nested)) != DONE) return outcome;
        bt_list_remove(&nested->walking);
    }
    if (scene->phase == BT_ENTERED)
        return scene->attachments.first ? BLOCKED : begin(core, scene, BT_STARTING, BT_ON_START);
    return scene->phase == BT_STARTING ? run(core, scene) : DONE;
}

static void tell_component(bt_core *core, void *thing, int detail) {
    (void)detail;
    bt_actor *actor = thing;
    if (actor->active && actor->life >= BT_ADDED && actor->life != BT_RETIRED)
        bt_actor_call(core, actor, BT_ON_LEVEL_WAS_LOADED, 0);
}

static void tell_object(bt_core *core, const bt_object *object) {
    BT_EACH_INSIDE (bt_component, component, object->components)
        bt_then(core, tell_component, component, 0);
}

static void tell_scene(bt_core *core, bt_scene *scene, void *context) {
    if (scene) tell_object(core, scene->default_camera);
    for (bt_object *object = scene ? bt_tree_first(scene) : NULL; object;
         object = bt_tree_next(object, NULL))
        tell_object(core, object);
    bt_each_nested(core, scene, tell_scene, context);
}

void bt_mount_tell_level(bt_core *core, bt_scene *scene) {
    tell_scene(core, scene, NULL);
}

static void tell_level(bt_core *core, void *scene, int detail) {
    (void)detail;
    bt_mount_tell_level(core, scene == core->world->current ? NULL : scene);
}

/* Takes one step of the walk whose root this is. */
static bool step(bt_core *core, bt_scene *scene) {
    progress outcome = scene->departure ? BLOCKED : start(core, scene);
    if (outcome != DONE) return outcome == BUSY;
    if (scene->walking.list != &core->world->walking) return false; /* its parent's walk has it */
    bt_list_remove(&scene->walking);
    bt_list_remove(&scene->attachment_link);
    bool is_new = !scene->announced && (!scene->host || scene->attached);
    if (is_new) core->stage->watcher->mounted(core, scene);
    scene->quiet = scene->level_restored = false;
    if (!is_new) return true;
    scene->announced = true;
    bt_run_callbacks(core, &core->world->on_load, scene);
    if (!scene->restored) bt_then(core, tell_level, scene, 0);
    return true;
}

static void drive(bt_core *core, void *scene, int detail) {
    if (step(core, scene)) bt_then(core, drive, scene, detail);
}

bt_scene *bt_mount(bt_core *core, bt_bundle *bundle, bt_scene *parent, bt_object *host,
                   bt_handle source) {
    bt_scene *scene = instantiate(core, bundle->root, parent, host, source);
    bt_bundle_move(core, &scene->bundle, bundle);
    bt_list_append(&core->world->walking, &scene->walking, scene);
    bt_then(core, drive, scene, 0);
    return scene;
}

void bt_mount_arrival(bt_core *core, bt_arriving *arriving) {
    bt_target target = arriving->target;
    bt_scene *scene = bt_mount(core, &arriving->bundle, target.scene, target.host,
                               arriving->attached ? bt_id(arriving) : bt_id(target.scene));
    arriving->scene = bt_id(scene);
    scene->quiet = arriving->options.quiet;
    scene->by_game = arriving->options.by_game;
    scene->actor.thing.persistent = arriving->request.thing.persistent;
    if (arriving->link.list) bt_list_append(arriving->link.list, &scene->attachment_link, scene);
    bt_list_remove(&arriving->link);
    bt_emit_mount(core, bt_id(scene), bt_id(target.host), false);
    bt_mount_reveal(core, scene);
}

void bt_mount_resume(bt_core *core, bt_scene *scene, bool start_again) {
    /* Before that phase its own walk is under way, perhaps in the hook that called this. */
    if (scene->phase < BT_STARTING || scene->departure) return;
    if (!scene->walking.list) bt_list_append(&core->world->walking, &scene->walking, scene);
    if (!start_again) return;
    scene->phase = BT_ENTERED;
    scene->awaiting = false;
    scene->ticket++;
    bt_actor_unseat(core, &scene->actor);
    bt_then(core, drive, scene, 0);
}

bool bt_mounts_run(bt_core *core) {
    BT_LIST_EACH (bt_scene, scene, core->world->walking, walking) {
        if (!step(core, scene)) continue;
        bt_then(core, drive, scene, 0);
        return true;
    }
    return false;
}
