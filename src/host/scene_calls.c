/* Calls on one scene. */
#include "host/calls.h"
#include "object/class.h"
#include "object/instance.h"
#include "object/lifecycle.h"
#include "object/property.h"
#include "object/removal.h"
#include "object/tree.h"
#include "scene/from_code.h"
#include "scene/level.h"
#include "scene/mount.h"
#include "view/camera.h"
#include "view/light.h"

/* For reading, which is allowed until the scene has quite gone. */
static bt_scene *readable(const bt_core *core, bt_call *call) {
    bt_scene *scene = bt_arg_thing(core, call, 0, BT_SCENE);
    return scene ? scene : bt_arg_scene(core, call, 0);
}

static bt_scene *open_scene(const bt_core *core, bt_call *call) {
    bt_scene *scene = bt_arg_thing(core, call, 0, BT_SCENE);
    return bt_level_open(scene, &call->error) ? scene : NULL;
}

void bt_call_register_class(bt_core *core, bt_call *call) {
    bt_scene *scene = bt_arg_id(call, 0) ? bt_arg_scene(core, call, 0) : NULL;
    if (!call->error.code)
        bt_reply_id(call, bt_class_register(core, scene, bt_arg_text(call, 1), bt_arg_flag(call, 2),
                                            &call->error));
}

static bool read_parent(const bt_core *core, bt_call *call, const bt_scene *scene,
                        bt_object **parent) {
    *parent = bt_arg_thing(core, call, 2, BT_OBJECT);
    if (!bt_arg_id(call, 2) ||
        (*parent && (*parent)->presence == BT_LIVE && (*parent)->actor.scene == scene &&
         *parent != scene->default_camera))
        return true;
    return bt_fail(&call->error, BT_STATE, "the parent is not in this scene; add it first");
}

void bt_call_add_object(bt_core *core, bt_call *call) {
    bt_scene *scene = open_scene(core, call);
    bt_object *parent = NULL;
    bt_json none = {.type = cJSON_NULL};
    if (scene && read_parent(core, call, scene, &parent))
        bt_reply_id(call, bt_level_add(core, scene, call->arguments[1] ? call->arguments[1] : &none,
                                       parent, bt_arg_flag(call, 3), &call->error));
}

void bt_call_add(bt_core *core, bt_call *call) {
    bt_scene *scene = open_scene(core, call);
    bt_object *object = bt_arg_thing(core, call, 1, BT_OBJECT), *parent = NULL;
    if (!scene || !read_parent(core, call, scene, &parent)) return;
    if (!object)
        bt_object_usable(NULL, &call->error);
    else if (object->actor.scene != scene || object == scene->default_camera)
        bt_fail(&call->error, BT_STATE,
                "add: the object belongs to another scene; use addObject() to make one here");
    else if (bt_object_add(core, object, parent, &call->error))
        bt_mount_nested(core, scene, object, false);
}

void bt_call_clear(bt_core *core, bt_call *call) {
    bt_scene *scene = open_scene(core, call);
    if (scene) bt_level_clear(core, scene, bt_arg_flag(call, 1));
}

void bt_call_flush(bt_core *core, bt_call *call) {
    bt_scene *scene = bt_arg_thing(core, call, 0, BT_SCENE);
    if (scene) bt_flush_objects(core, scene, 0);
}

void bt_call_find(bt_core *core, bt_call *call) {
    const bt_scene *scene = bt_arg_thing(core, call, 0, BT_SCENE);
    bt_reply_id(call, scene ? bt_tree_find(scene, bt_arg_text(call, 1)) : NULL);
}

void bt_call_objects(bt_core *core, bt_call *call) {
    const bt_scene *scene = bt_arg_thing(core, call, 0, BT_SCENE);
    const char *which = bt_arg_text(call, 1);
    bool roots = bt_equal(which, "root"), active = bt_equal(which, "active"),
         saveable = bt_equal(which, "saveable");
    bt_put(call->reply, "[");
    for (const bt_object *at = scene ? bt_tree_first(scene) : NULL; at;
         at = roots ? bt_tree_skip(at, NULL) : bt_tree_next(at, NULL))
        if ((!active || at->actor.active) && (!saveable || bt_object_saveable(at)))
            bt_reply_id(call, at);
    bt_put(call->reply, "]");
}

void bt_call_count(bt_core *core, bt_call *call) {
    const bt_scene *scene = bt_arg_thing(core, call, 0, BT_SCENE);
    bt_put(call->reply, "i", scene ? scene->count : 0);
}

void bt_call_restart(bt_core *core, bt_call *call) {
    bt_scene *scene = bt_arg_thing(core, call, 0, BT_SCENE);
    if (scene && scene->departure) return; /* its own hooks of leaving may ask */
    if (open_scene(core, call)) bt_level_restart(core, scene, bt_arg_flag(call, 1));
}

void bt_call_load_level(bt_core *core, bt_call *call) {
    bt_scene *scene = open_scene(core, call);
    bt_resource *level = scene ? bt_arg_definition(core, call, 1, "loadLevel") : NULL;
    if (level) bt_reply_promise(call, bt_level_load(core, scene, level, &call->error));
}

void bt_call_serialize(bt_core *core, bt_call *call) {
    bt_scene *scene = readable(core, call);
    bt_take_values(core, call->arguments[1]);
    if (scene) bt_reply_json(call, bt_scene_serialize(core, scene, &call->error));
}

void bt_call_camera(bt_core *core, bt_call *call) {
    const bt_scene *scene = bt_arg_thing(core, call, 0, BT_SCENE);
    bt_reply_id(call, scene ? bt_camera_main(scene) : NULL);
}

static bt_shape light_in(const bt_call *call) {
    return bt_arg_flag(call, 1) ? BT_IS_FOG : BT_IS_AMBIENT;
}

void bt_call_get_light(bt_core *core, bt_call *call) {
    bt_scene *scene = readable(core, call);
    if (scene) bt_reply_json(call, bt_light_get(scene, light_in(call), false));
}

void bt_call_set_light(bt_core *core, bt_call *call) {
    bt_scene *scene = readable(core, call);
    bool whole = bt_arg_flag(call, 3);
    if (!scene ||
        !bt_light_check(whole ? NULL : scene, light_in(call), call->arguments[2], &call->error))
        return;
    if (whole) bt_light_clear(core, scene, light_in(call));
    bt_light_change(core, scene, light_in(call), call->arguments[2], NULL);
}
