#include "player/dialogue/updated.h"

#include "player/dialogue/seen.h"
#include "player/dialogue/state.h"
#include "player/screen/watch.h"
#include "save/story/renamed.h"

static void follow(bt_core *core, const char *stored) {
    for (char *id = bt_renamed_id(core, stored), *next; id; id = next) {
        next = bt_dialogue_see(core, id) ? NULL : bt_renamed_id(core, id);
        free(id);
    }
}

void bt_seen_follow_renames(bt_core *core) {
    assert(bt_late_is_here(core, BT_RARE));
    bt_dialogue *self = bt_dialogue_of(core);
    if (!self->recalled_ids->child) return;
    BT_JSON_EACH (id, self->recalled_ids) follow(core, id->valuestring);
    cJSON_Delete(self->recalled_ids);
    self->recalled_ids = cJSON_CreateArray();
    if (self->screens) bt_watches_stir_outside(core);
}
