/* Applies the section "scripts", which scripts.c captures. */
#include "object/instance.h"
#include "save/entry.h"
#include "save/scripts.h"

void bt_scripts_seed(bt_core *core, bt_json *saved, bt_scene *scene) {
    assert(bt_late_is_here(core, BT_OPENING));
    bt_script_keep(scene, bt_entry_take(saved, scene));
    const bt_json *payload = bt_json_get(scene->script_state, "payload");
    if (payload) bt_emit_payload(core, bt_id(scene), payload);
    scene->script_loading = bt_json_get(scene->script_state, "state") != NULL;
}

static void load(bt_core *core, void *thing, int detail) {
    (void)detail;
    const bt_scene *scene = thing;
    const bt_json *state = bt_json_get(scene->script_state, "state");
    if (state) bt_emit_load_script(core, bt_id(scene), state);
}

/* The new scenes have taken their entries, so what is left is for those that stayed. */
static void apply_script(bt_core *core, bt_scene *scene, void *saved) {
    bt_json *entry = scene->departure || scene->script_loading ? NULL : bt_entry_take(saved, scene);
    if (entry) {
        bt_script_keep(scene, entry);
        bt_then(core, load, scene, 0);
    }
    bt_each_nested(core, scene, apply_script, saved);
}

void bt_scripts_apply(bt_core *core, bt_json *saved) {
    assert(bt_late_is_here(core, BT_OPENING));
    bt_each_nested(core, NULL, apply_script, saved);
}
