#include "player/dialogue/rooms.h"

#include "load/late.h"
#include "player/dialogue.h"
#include "player/dialogue/casting.h"
#include "player/rooms/hotspots.h"
#include "player/rooms/press.h"
#include "player/rooms/rest.h"

bool bt_rooms_follow(bt_core *core) {
    return bt_late_is_here(core, BT_EXPRESSIONS) && bt_rooms_rest(core);
}

void bt_dialogue_present_button(bt_core *core, const bt_object *button) {
    if (bt_late_is_here(core, BT_EXPRESSIONS)) bt_hotspot_present(core, button);
}

/* Has it wait for a part, unless that is here. Returns whether it does. */
static bool awaits(bt_core *core, bt_sequence *self, bt_part part) {
    if (bt_late_is_here(core, part)) return false;
    self->request.awaited = bt_id(bt_late_load(core, &self->request.thing.ties, part));
    return true;
}

bool bt_dialogue_admit(bt_core *core, void *sequence) {
    bt_sequence *self = sequence;
    const bt_declaration *next = bt_action_built_in(core, self->actions.at[self->begun].name);
    bool is_rare = next == bt_declaration_of(BT_ACTION_ASK) ||
                   (next == bt_declaration_of(BT_ACTION_SHOW) && bt_cast_needs_code(core));
    if (is_rare && awaits(core, self, BT_RARE)) return false;
    if (bt_late_is_here(core, BT_EXPRESSIONS)) return bt_press_admit(core, self);
    BT_EACH (i, self->actions)
        if (bt_action_is_of_rooms(bt_action_built_in(core, self->actions.at[i].name)))
            return !awaits(core, self, BT_EXPRESSIONS);
    return true;
}
