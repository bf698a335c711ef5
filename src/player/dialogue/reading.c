/* The actions on the box and the reveal. */
#include "director/box.h"
#include "player/action/act.h"
#include "player/cinema/transition.h"
#include "player/dialogue/state.h"
#include "scene/stage.h"

#include <math.h>

static bool is_the_storys(const bt_act *act) {
    return bt_id(act->sequence) == bt_dialogue_of(act->core)->sequence;
}

/* Only the story hears the reader's click, so nobody else may wait for it. */
bool bt_run_pause(const bt_act *act) {
    if (!is_the_storys(act)) return true;
    act->sequence->until = INFINITY;
    if (act->core->stage->still) bt_hold_end(act->core);
    return true;
}

/* The director finds it in a line by itself. On a button it is a click. */
bool bt_run_next(const bt_act *act) {
    return is_the_storys(act) || bt_dialogue_advance(act->core, act->error);
}

bool bt_run_box(const bt_act *act) {
    bt_box_change(act->core->director, bt_box_named(bt_act_text(act, "mode")));
    return true;
}

bool bt_run_new_page(const bt_act *act) {
    bt_box_empty(act->core->director);
    return true;
}
