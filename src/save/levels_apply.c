/* Applies the section "levels", which levels.c captures. */
#include "object/instance.h"
#include "save/entry.h"
#include "save/sections.h"
#include "save/staging.h"
#include "scene/route.h"

void bt_levels_seed(bt_core *core, bt_json *saved, bt_scene *scene) {
    assert(bt_late_is_here(core, BT_OPENING));
    bt_json *entry = bt_entry_take(saved, scene);
    bt_level_begin_with(core, scene, bt_json_get(entry, "route"),
                        bt_json_flag(entry, "atStart", false));
    cJSON_Delete(entry);
}

static void apply_level(bt_core *core, bt_scene *scene, void *saved) {
    if (scene->departure || scene->phase < BT_POPULATED) return;
    bt_json *entry = bt_entry_take(saved, scene);
    /* What the story changed is undone first, as an id may name another object afterwards. */
    if (bt_level_restore(core, scene, bt_json_get(entry, "route"),
                         bt_json_flag(entry, "atStart", false)))
        bt_staging_apply(core, scene, NULL);
    cJSON_Delete(entry);
    bt_each_nested(core, scene, apply_level, saved);
}

/* Version 1 had no such section, and so leaves the scenes that stay as they are. */
void bt_levels_apply(bt_core *core, bt_json *saved) {
    assert(bt_late_is_here(core, BT_OPENING));
    if (saved) bt_each_nested(core, NULL, apply_level, saved);
}
