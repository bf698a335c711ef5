#include "player/rooms/rest.h"

#include "load/late.h"
#include "player/rooms/hotspots.h"
#include "player/rooms/press.h"
#include "player/rooms/set.h"

bool bt_rooms_rest(bt_core *core) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    bt_hotspots_follow(core);
    bt_hotspots_focus(core);
    bt_set_follow(core);
    return bt_press_follow(core);
}
