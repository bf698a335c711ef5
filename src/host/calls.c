#include "host/calls.h"

#include "file/path.h"
#include "object/instance.h"
#include "object/property.h"
#include "object/serialize.h"

void *bt_arg_thing(const bt_core *core, const bt_call *call, int index, bt_kind kind) {
    return bt_find(core, bt_arg_id(call, index), kind);
}

bt_scene *bt_arg_scene(const bt_core *core, bt_call *call, int index) {
    bt_scene *scene = bt_arg_thing(core, call, index, BT_SCENE);
    return bt_scene_usable(scene, &call->error) ? scene : NULL;
}

bt_object *bt_arg_object(const bt_core *core, bt_call *call, int index) {
    bt_object *object = bt_arg_thing(core, call, index, BT_OBJECT);
    return bt_object_usable(object, &call->error) ? object : NULL;
}

bt_resource *bt_arg_definition(bt_core *core, bt_call *call, int index, const char *caller) {
    const char *name = bt_arg_text(call, index);
    if (bt_name_check(name, &call->error)) return bt_resource_named(core, BT_MEDIA_SCENE, name);
    bt_error_prefix(&call->error, caller);
    return NULL;
}

void bt_reply_id(bt_call *call, const void *thing) {
    bt_put(call->reply, "h", bt_id(thing));
}

void bt_reply_promise(bt_call *call, void *request) {
    if (request) ((bt_request *)request)->promised = true;
    bt_reply_id(call, request);
}

void bt_reply_json(bt_call *call, bt_json *value) {
    bt_put(call->reply, "j", value);
    cJSON_Delete(value);
}

void bt_take_values(const bt_core *core, const bt_json *list) {
    BT_JSON_EACH (entry, list) {
        bt_actor *actor = bt_find(core, (bt_handle)bt_json_at(entry, 0, 0), BT_ANY);
        if (actor && (actor->thing.kind == BT_OBJECT || actor->thing.kind == BT_COMPONENT))
            bt_actor_take_values(actor, cJSON_GetArrayItem(entry, 1));
    }
}
