/* The section "levels": [{ "scene", "key", "route", "atStart" }] for each scene that has
 * loaded a level. */
#include "object/instance.h"
#include "save/entry.h"
#include "save/sections.h"

static void capture_level(bt_core *core, bt_scene *scene, void *list) {
    if (scene->level) {
        bt_json *entry = bt_entry_add(list, scene);
        bt_json_set(entry, "route", bt_json_copy(scene->route));
        bt_json_set(entry, "atStart", cJSON_CreateBool(scene->level_at_start));
    }
    bt_each_nested(core, scene, capture_level, list);
}

bt_json *bt_levels_capture(bt_core *core) {
    assert(bt_late_is_here(core, BT_BASICS));
    bt_json *list = cJSON_CreateArray();
    bt_each_nested(core, NULL, capture_level, list);
    return list;
}
