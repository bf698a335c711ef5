#include "player/screen/screens.h"

#include "load/late.h"
#include "player/screen/state.h"
#include "player/screen/watch.h"

bool bt_screens_run(bt_core *core) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    return bt_watches_run(core);
}

void bt_screens_free(bt_core *core) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    bt_screens *screens = bt_screens_of(core);
    bt_expression_free(screens->asking);
    free(screens->readers);
    free(screens);
}
