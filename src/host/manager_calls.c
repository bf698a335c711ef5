/* The manager's calls about scenes. */
#include "host/calls.h"
#include "load/definition.h"
#include "load/queue.h"
#include "object/instance.h"
#include "object/removal.h"
#include "player/dialogue.h"
#include "save/store.h"
#include "scene/attach.h"
#include "scene/boot.h"
#include "scene/from_code.h"
#include "scene/preload.h"
#include "view/picture.h"

void bt_call_start(bt_core *core, bt_call *call) {
    const bt_resource *scene =
        call->arguments[0] ? bt_arg_definition(core, call, 0, "start") : NULL;
    if (!call->error.code)
        bt_reply_promise(call,
                         bt_dialogue_after_boot(core, bt_boot(core, scene, call->arguments[1])));
}

void bt_call_switch_scene(bt_core *core, bt_call *call) {
    bool from_code = cJSON_IsObject(call->arguments[0]);
    bt_resource *definition =
        from_code
            ? bt_scene_define(core, BT_UNTITLED, bt_json_copy(call->arguments[0]), &call->error)
            : bt_arg_definition(core, call, 0, "switchScene");
    if (definition)
        bt_reply_promise(call, bt_switch_to(core, definition, call->arguments[1], &call->error));
    if (from_code) bt_resource_release(core, definition, true);
}

void bt_call_preload(bt_core *core, bt_call *call) {
    bool whole = bt_arg_flag(call, 1);
    bt_resource *definition = bt_arg_definition(core, call, 0, whole ? "preload" : "loadScene");
    if (definition)
        bt_reply_promise(call, bt_preload(core, definition, whole ? BT_WHOLE : BT_SHALLOW));
}

/* A target is [the object or scene that it is in, or 0; its element's number, or 0]. */
static bool read_target(const bt_core *core, const bt_json *given, bt_target *target,
                        bt_error *error) {
    bt_handle owner = (bt_handle)bt_json_at(given, 0, 0);
    bt_object *host = bt_find(core, owner, BT_OBJECT);
    *target = (bt_target){host ? host->actor.scene : bt_find(core, owner, BT_SCENE), host,
                          (uint32_t)bt_json_at(given, 1, 0)};
    if (!owner ||
        (target->scene && !target->scene->departure && (!host || host->presence == BT_LIVE)))
        return true;
    return bt_fail(error, BT_STATE,
                   "attachScene: the target has been removed; choose one that is in a scene");
}

void bt_call_attach(bt_core *core, bt_call *call) {
    bt_resource *definition = bt_arg_definition(core, call, 0, "attachScene");
    bt_target target;
    if (definition && read_target(core, call->arguments[1], &target, &call->error))
        bt_reply_promise(call, bt_attach(core, definition, target,
                                         (bt_attach_options){.persistent = bt_arg_flag(call, 2)}));
}

void bt_call_detach(bt_core *core, bt_call *call) {
    bt_resource *definition = bt_arg_definition(core, call, 0, "detachScene");
    bt_target target;
    bt_error gone = {0};
    if (definition && read_target(core, call->arguments[1], &target, &gone))
        bt_detach(core, definition, call->arguments[1] ? &target : NULL);
    bt_error_clear(&gone);
}

void bt_call_define_scene(bt_core *core, bt_call *call) {
    bt_resource *definition = bt_arg_definition(core, call, 0, "defineScene");
    if (!definition) return;
    if (bt_arg_flag(call, 2)) {
        bt_queue_unload(core, definition);
        core->loader->definitions++;
    } else {
        bt_define(core, definition,
                  call->arguments[1] ? bt_json_copy(call->arguments[1]) : cJSON_CreateNull(), NULL,
                  &call->error);
    }
}

void bt_call_new_scene(bt_core *core, bt_call *call) {
    (void)call;
    bt_scene_blank(core);
}

void bt_call_remove_scene(bt_core *core, bt_call *call) {
    bt_scene *scene = bt_arg_thing(core, call, 0, BT_SCENE);
    if (scene && !scene->departure) bt_scene_leave(core, scene);
}

void bt_call_clear_stage(bt_core *core, bt_call *call) {
    bt_switch_abandon(core);
    bt_cancel_manager_waits(core);
    bt_clear_stage(core, bt_arg_flag(call, 0));
}

void bt_call_current(bt_core *core, bt_call *call) {
    bt_reply_id(call, core->world->current);
}

/* For the time line of `butai dev`. */
void bt_call_switch_step(bt_core *core, bt_call *call) {
    const bt_switch *request = bt_find(core, core->stage->switching, BT_REQUEST);
    if (request) bt_put(call->reply, "[hi]", bt_id(request), request->step);
}

void bt_call_registry(bt_core *core, bt_call *call) {
    bt_put(call->reply, "[");
    BT_EACH_INSIDE (bt_resource, resource, core->loader->others)
        if (resource->media == BT_MEDIA_SCENE && resource->state == BT_READY && resource->key)
            bt_put(call->reply, "s", resource->name);
    bt_put(call->reply, "]");
}

void bt_call_define_transition(bt_core *core, bt_call *call) {
    const char *name = bt_arg_text(call, 0);
    if (name && *name && !bt_equal(name, "fade"))
        bt_json_set(core->stage->transitions, name, cJSON_CreateTrue());
    else
        bt_fail(&call->error, BT_INVALID, "defineTransition: give it a name other than fade");
}

void bt_call_on_scene(bt_core *core, bt_call *call) {
    bt_world *world = core->world;
    bt_reply_id(call,
                bt_callback_new(core, bt_arg_flag(call, 0) ? &world->on_load : &world->on_unload,
                                bt_arg_number(call, 1)));
}

void bt_call_store(bt_core *core, bt_call *call) {
    bt_take_values(core, call->arguments[0]);
    bt_store_scene(core, &call->error);
}

void bt_call_restore(bt_core *core, bt_call *call) {
    bt_reply_promise(call, bt_store_restore(core, call->arguments[0], &call->error));
}

void bt_call_clear_store(bt_core *core, bt_call *call) {
    (void)call;
    bt_store_clear(core);
}

void bt_call_draw(bt_core *core, bt_call *call) {
    bt_picture_paint_targets(core);
    if (!bt_picture_any_camera(core))
        bt_put(call->reply, "s", NULL);
    else if (bt_arg_flag(call, 0))
        bt_picture_put_stage(call->reply, core);
    else
        bt_put(call->reply, "[]");
}
