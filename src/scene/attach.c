#include "scene/attach.h"

#include "object/instance.h"
#include "object/removal.h"
#include "scene/mount.h"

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

/* The request as an attachment that the selection takes in and that is still loading, or NULL. */
static bt_arriving *loading(const selection *which, bt_request *request) {
    bt_arriving *self = bt_arriving_of(request);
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

    bt_arriving *self = bt_arriving_new(core, definition, target, !same.found, bt_mount_arrival);
    self->attached = true;
    self->options = options;
    self->request.thing.persistent = options.persistent;
    if (same.found && !options.quiet) same.found->by_game &= options.by_game;
    self->scene = bt_id(same.found);
    self->existed = same.found != NULL;
    return &self->request;
}

bool bt_attach_loading(const bt_request *request) {
    return request && !((const bt_arriving *)request)->scene;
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

void bt_attach_cancel_game(bt_core *core) {
    const selection all = {.persistent_too = true};
    BT_LIST_EACH (bt_request, request, core->requests, queued) {
        const bt_arriving *coming = loading(&all, request);
        if (coming && coming->options.by_game) bt_thing_free(core, request);
    }
}

void bt_detach_game(bt_core *core, bool now) {
    bt_attach_cancel_game(core);
    bt_each_nested(core, NULL, end_with_game, &now);
}
