#include "scene/attach.h"

#include "load/definition.h"
#include "object/build.h"
#include "object/instance.h"
#include "scene/mount.h"
#include "scene/preload.h"

typedef struct {
    bt_request request; /* a tie of its target, so that the target outlives it */
    bt_bundle bundle;
    bt_target target;
    bt_link attachment_link;
    bt_handle scene;
    bool attached, late;
    bt_attach_options options;
    bool existed; /* `scene` is an earlier attachment, whose own hook may be the one asking */
} attachment;

/* Which attachments a detach is for. */
typedef struct {
    const bt_resource *definition; /* NULL for any */
    const bt_target *target;       /* NULL for any */
    bool persistent_too;
    bt_scene *found;
} selection;

static bool selects(const selection *which, const bt_resource *definition, bt_target target,
                    bool persistent) {
    const bt_target *wanted = which->target;
    return (!which->definition || which->definition == definition) &&
           (which->persistent_too || !persistent) &&
           (!wanted || (wanted->scene == target.scene && wanted->host == target.host &&
                        wanted->element == target.element));
}

static bool selects_scene(const selection *which, const bt_scene *scene) {
    bt_target target = {scene->parent, scene->host, scene->element};
    return scene->attached && !scene->departure &&
           selects(which, scene->definition, target, scene->actor.thing.persistent);
}

static void write_scene(bt_wire *wire, void *request) {
    bt_put(wire, "h", ((attachment *)request)->scene);
}

static uint32_t depth_of(bt_target target) {
    uint32_t scenes = 0, objects = target.host ? target.host->depth : 0;
    for (const bt_scene *around = target.scene; around; around = around->parent) scenes++;
    return scenes > objects ? scenes : objects;
}

static void mount(bt_core *core, attachment *self) {
    bt_target target = self->target;
    bt_scene *scene = bt_mount(core, &self->bundle, target.scene, target.host,
                               self->attached ? bt_id(self) : bt_id(target.scene));
    self->scene = bt_id(scene);
    scene->attached = self->attached;
    scene->quiet = self->options.quiet;
    scene->by_game = self->options.by_game;
    scene->element = target.element;
    scene->actor.thing.persistent = self->request.thing.persistent;
    if (self->attachment_link.list)
        bt_list_append(self->attachment_link.list, &scene->attachment_link, scene);
    bt_list_remove(&self->attachment_link);
    bt_emit_mount(core, bt_id(scene), bt_id(target.host), false);
    bt_mount_reveal(core, scene);
}

static bool poll(bt_core *core, void *request) {
    attachment *self = request;
    if (self->scene) {
        const bt_scene *scene = bt_find(core, self->scene, BT_SCENE);
        if (!scene) return bt_thing_free(core, self), true;
        return (self->existed || bt_mounted(scene)) && bt_resolve(core, self, write_scene);
    }
    bt_bundle *bundle = &self->bundle;
    if (self->attached) bt_progress(core, bundle);
    bt_bundle_update(core, bundle);
    if (self->late && !bundle->error.code && !bt_definition_usable(bundle->root)) return false;
    if (!bt_bundle_await(core, bundle)) return false;
    if (bundle->error.code) return bt_reject(core, self, &bundle->error);
    if (core->stage->script == BT_SCRIPT_UNRUN) return false;
    if (!bt_build_has_room(core, bundle->weight, depth_of(self->target) + bundle->root->height,
                           &bundle->error)) {
        bt_error_place(&bundle->error, bundle->root->path, 0, 0);
        return bt_reject(core, self, &bundle->error);
    }
    mount(core, self);
    return true;
}

static void release(bt_core *core, void *request) {
    attachment *self = request;
    bt_list_remove(&self->attachment_link);
    bt_bundle_close(core, &self->bundle);
}

static attachment *open_attachment(bt_core *core, bt_resource *definition, bt_target target,
                                   bool awaited) {
    bt_list *owner = target.host    ? &target.host->actor.thing.ties
                     : target.scene ? &target.scene->actor.thing.ties
                                    : &core->ties;
    attachment *self = bt_request_new(core, sizeof *self, owner, poll, release);
    self->target = target;
    if (awaited && target.scene)
        bt_list_append(&target.scene->attachments, &self->attachment_link, self);
    bt_bundle_open(core, &self->bundle, definition, BT_WHOLE);
    return self;
}

/* The request as an attachment that the selection takes in and that is still loading, or NULL. */
static attachment *loading(const selection *which, bt_request *request) {
    attachment *self = request->poll == poll ? (attachment *)request : NULL;
    return self && self->attached && !self->scene &&
                   selects(which, self->bundle.root, self->target, request->thing.persistent)
               ? self
               : NULL;
}

static void find_scene(bt_core *core, bt_scene *scene, void *context) {
    selection *which = context;
    if (selects_scene(which, scene)) which->found = scene;
    bt_each_nested(core, scene, find_scene, context);
}

bt_request *bt_attach(bt_core *core, bt_resource *definition, bt_target target,
                      bt_attach_options options) {
    selection same = {definition, &target, true, NULL};
    BT_LIST_EACH (bt_request, request, core->requests, queued)
        if (loading(&same, request)) return request;
    bt_each_nested(core, target.scene, find_scene, &same);

    attachment *self = open_attachment(core, definition, target, !same.found);
    self->attached = true;
    self->options = options;
    self->request.thing.persistent = options.persistent;
    if (same.found && !options.quiet) same.found->by_game &= options.by_game;
    self->scene = bt_id(same.found);
    self->existed = same.found != NULL;
    return &self->request;
}

bool bt_attach_loading(const bt_request *request) {
    return request && !((const attachment *)request)->scene;
}

void bt_attach_nested(bt_core *core, bt_resource *definition, bt_object *host, bool awaited) {
    open_attachment(core, definition, (bt_target){host->actor.scene, host, 0}, awaited)->late =
        !awaited;
}

static void detach_scene(bt_core *core, bt_scene *scene, void *context) {
    if (selects_scene(context, scene))
        bt_scene_leave(core, scene);
    else if (!scene->departure)
        bt_each_nested(core, scene, detach_scene, context);
}

static void detach(bt_core *core, selection which) {
    BT_LIST_EACH (bt_request, request, core->requests, queued)
        if (loading(&which, request)) bt_thing_free(core, request);
    bt_each_nested(core, NULL, detach_scene, &which);
}

void bt_detach(bt_core *core, const bt_resource *definition, const bt_target *target) {
    detach(core, (selection){definition, target, true, NULL});
}

void bt_detach_all(bt_core *core, bool all) {
    detach(core, (selection){.persistent_too = all});
}

static void end_with_game(bt_core *core, bt_scene *scene, void *now) {
    if (scene->departure) return;
    if (scene->by_game) scene->actor.thing.persistent = false;
    if (scene->by_game && *(bool *)now)
        bt_scene_leave(core, scene);
    else
        bt_each_nested(core, scene, end_with_game, now);
}

void bt_detach_game(bt_core *core, bool now) {
    const selection all = {.persistent_too = true};
    BT_LIST_EACH (bt_request, request, core->requests, queued) {
        const attachment *coming = loading(&all, request);
        if (coming && coming->options.by_game) bt_thing_free(core, request);
    }
    bt_each_nested(core, NULL, end_with_game, &now);
}
