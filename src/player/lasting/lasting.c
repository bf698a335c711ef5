#include "player/lasting/lasting.h"

#include "load/definition.h"
#include "load/late.h"
#include "player/lasting/achievements.h"
#include "player/lasting/persistent.h"
#include "player/lasting/state.h"
#include "save/state.h"

static void release(bt_core *core, void *thing) {
    bt_lasting *self = thing;
    cJSON_Delete(self->kept);
    cJSON_Delete(self->strays);
    bt_dialogue_of(core)->lasting = NULL;
}

static void begin(bt_core *core) {
    bt_lasting *self = bt_thing_new(core, sizeof *self, BT_MEMORY, &core->ties, release);
    self->kept = cJSON_CreateObject();
    self->strays = cJSON_CreateArray();
    bt_dialogue_of(core)->lasting = self;
    core->saver->inherit = bt_persistent_inherit;
    bt_persistent_mark(core);
}

static void watch_achievements(bt_core *core) {
    bt_lasting *self = bt_lasting_of(core);
    if (self->watching || !bt_json_get(bt_project_key(core, "gallery"), "achievements")) return;
    bt_late_want(core, BT_EXPRESSIONS); /* which only a project with no story has yet to ask for */
    if (!bt_late_is_here(core, BT_EXPRESSIONS)) return;
    self->watching = true;
    bt_achievements_watch(core, &self->thing.ties);
}

bool bt_lasting_follow(bt_core *core, const char *written) {
    assert(bt_late_is_here(core, BT_LASTING) && bt_dialogue_compiled(core));
    if (!bt_lasting_of(core)) begin(core);
    if (written) bt_persistent_store(core, written);
    watch_achievements(core);
    return bt_persistent_recall(core);
}
