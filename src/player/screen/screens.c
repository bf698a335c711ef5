#include "player/screen/screens.h"

#include "load/late.h"
#include "player/screen/objects.h"
#include "player/screen/state.h"
#include "player/screen/veil.h"
#include "player/screen/watch.h"

bool bt_screens_run(bt_core *core) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    if (bt_dialogue_is_calling(core)) return false;
    return bt_objects_bind(core) || bt_watches_run(core) || bt_objects_apply(core) ||
           bt_veils_run(core);
}

void bt_screens_free(bt_core *core) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    bt_screens *screens = bt_screens_of(core);
    bt_expression_free(screens->asking);
    free(screens->readers);
    free(screens);
}
