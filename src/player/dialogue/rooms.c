#include "player/dialogue/rooms.h"

#include "load/late.h"
#include "player/dialogue.h"
#include "player/rooms/hotspots.h"
#include "player/rooms/press.h"
#include "player/rooms/rest.h"

bool bt_rooms_follow(bt_core *core) {
    return bt_late_is_here(core, BT_EXPRESSIONS) && bt_rooms_rest(core);
}

void bt_dialogue_present_button(bt_core *core, const bt_object *button) {
    if (bt_late_is_here(core, BT_EXPRESSIONS)) bt_hotspot_present(core, button);
}

bool bt_dialogue_admit(bt_core *core, void *sequence) {
    bt_sequence *self = sequence;
    if (bt_late_is_here(core, BT_EXPRESSIONS)) return bt_press_admit(core, self);
    BT_EACH (i, self->actions) {
        if (!bt_action_is_of_rooms(bt_action_built_in(core, self->actions.at[i].name))) continue;
        self->request.awaited =
            bt_id(bt_late_load(core, &self->request.thing.ties, BT_EXPRESSIONS));
        return false;
    }
    return true;
}
