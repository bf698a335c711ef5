#include "player/dialogue/casting.h"

#include "load/definition.h"
#include "player/dialogue/portraits.h"
#include "player/dialogue/state.h"
#include "save/sections.h"

#include <string.h>

bool bt_cast_needs_code(const bt_core *core) {
    BT_JSON_EACH (character, bt_project_key(core, "characters")) {
        const char *name = bt_json_text(character, "name");
        if (bt_json_get(character, "side") || (name && strchr(name, '{'))) return true;
    }
    return bt_project_key(core, "dim");
}

bt_json *bt_portraits_capture(bt_core *core) {
    return bt_late_is_here(core, BT_RARE) ? bt_portraits_save(core) : NULL;
}

void bt_portraits_apply(bt_core *core, bt_json *saved) {
    bt_dialogue *dialogue = bt_dialogue_of(core);
    cJSON_Delete(dialogue->portraits);
    dialogue->portraits = bt_json_copy(bt_json_get(saved, "looks"));
}
