#include "player/dialogue/seen.h"

#include "file/path.h"
#include "load/definition.h"
#include "load/late.h"
#include "player/dialogue/state.h"
#include "player/screen/watch.h"

#include <string.h>

bool bt_dialogue_see(bt_core *core, const char *id) {
    bt_dialogue *self = bt_dialogue_of(core);
    if (bt_table_get(&self->seen, id)) return true;
    bt_table_set(&self->seen, bt_arena_copy(&self->seen_ids, id, strlen(id)), self);
    return false;
}

bool bt_seen_store(bt_core *core, const char *id) {
    bool seen = bt_dialogue_see(core, id);
    if (!seen) bt_emit_store_seen(core, id);
    return seen;
}

static void recall_id(bt_core *core, const bt_json *stored) {
    /* One who has read before may well continue. */
    if (bt_starts_with(stored->valuestring, "line:")) bt_late_want(core, BT_OPENING);
    if (!bt_dialogue_see(core, stored->valuestring) && bt_project_key(core, "renamed"))
        cJSON_AddItemToArray(bt_dialogue_of(core)->recalled_ids, bt_json_copy(stored));
}

void bt_seen_recall(bt_core *core, const bt_json *stored) {
    BT_JSON_EACH (item, stored) {
        if (cJSON_IsString(item))
            recall_id(core, item);
        else
            cJSON_AddItemToArray(bt_dialogue_of(core)->records, bt_json_copy(item));
    }
    if (bt_dialogue_of(core)->screens) bt_watches_stir_outside(core);
}

bool bt_seen_has_file(const void *core, const char *path) {
    char *clean = bt_path_clean(path);
    bool seen = bt_table_get(&bt_dialogue_of(core)->seen, clean);
    free(clean);
    return seen;
}
