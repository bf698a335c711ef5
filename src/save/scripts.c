#include "save/scripts.h"

#include "object/instance.h"
#include "save/entry.h"

static void ask(bt_core *core, void *thing, int detail) {
    (void)detail;
    const bt_scene *scene = thing;
    if (!scene->script_loading) bt_emit_save_script(core, bt_id(scene));
}

static void ask_each(bt_core *core, bt_scene *scene, void *context) {
    bt_then(core, ask, scene, 0);
    bt_each_nested(core, scene, ask_each, context);
}

static void ask_page(bt_core *core, void *thing, int detail) {
    (void)thing, (void)detail;
    bt_emit_save_states(core);
}

void bt_scripts_ask(bt_core *core) {
    bt_then(core, ask_page, NULL, 0);
    bt_each_nested(core, NULL, ask_each, NULL);
}

void bt_script_keep(bt_scene *scene, bt_json *state) {
    cJSON_Delete(scene->script_state);
    scene->script_state = state;
}

void bt_script_answered(bt_core *core, bt_scene *scene, const bt_json *answer, const char *reason,
                        uint32_t cause) {
    assert(bt_late_is_here(core, BT_BASICS));
    if (!scene) return;
    bt_script_keep(scene, bt_json_copy(answer));
    bt_error *first = &core->saver->script_error;
    if (!reason || first->code) return;
    bt_fail(first, BT_SCRIPT, "scene '%s': onSave failed with %s; return what JSON can hold",
            scene->definition->name, reason);
    first->cause = cause;
}

bool bt_scripts_answered(bt_core *core, bt_error *error) {
    bt_error *first = &core->saver->script_error;
    if (!first->code) return true;
    bt_error_copy(error, first);
    bt_error_clear(first);
    return false;
}

static void capture_script(bt_core *core, bt_scene *scene, void *list) {
    const bt_json *payload = bt_json_get(scene->script_state, "payload");
    const bt_json *state = bt_json_get(scene->script_state, "state");
    if (payload || state) {
        bt_json *entry = bt_entry_add(list, scene);
        bt_json_set(entry, "payload", bt_json_copy(payload));
        bt_json_set(entry, "state", bt_json_copy(state));
    }
    bt_each_nested(core, scene, capture_script, list);
}

bt_json *bt_scripts_capture(bt_core *core) {
    assert(bt_late_is_here(core, BT_BASICS));
    bt_json *list = cJSON_CreateArray();
    bt_each_nested(core, NULL, capture_script, list);
    return list;
}
