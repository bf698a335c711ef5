/* The actions Explore, Detour and Resume. */
#include "director/exploring.h"
#include "load/late.h"
#include "player/action/act.h"
#include "player/dialogue/state.h"
#include "player/game.h"
#include "player/rooms/press.h"
#include "yarn/machine/wait.h"

static bool is_the_storys(const bt_act *act) {
    return bt_id(act->sequence) == bt_dialogue_of(act->core)->sequence;
}

bool bt_run_explore(const bt_act *act) {
    assert(bt_late_is_here(act->core, BT_EXPRESSIONS));
    bt_director *d = bt_director_of(act->core);
    if (!is_the_storys(act) || !bt_machine_is_at_wait(d->story.machine))
        return bt_fail(act->error, BT_INVALID, BT_EXPLORE_IS_A_COMMAND);
    bt_dialogue_of(act->core)->redirects = 0;
    bt_flow_explore(d);
    bt_modes_set(act->core, false, false);
    return true;
}

static bool is_exploring(const bt_act *act) {
    return act->core->director->phase == BT_EXPLORING ||
           bt_fail(act->error, BT_STATE, "the story is not waiting at an <<Explore>>");
}

/* The story is not woken, so that the instant actions after this one come before its next line. */
static void leave_wait(const bt_act *act, bt_json *stage) {
    cJSON_Delete(stage);
    act->sequence->stepped = true;
}

bool bt_run_detour(const bt_act *act) {
    assert(bt_late_is_here(act->core, BT_EXPRESSIONS));
    if (!is_exploring(act)) return false;
    bt_director *d = bt_director_of(act->core);
    const bt_title *title =
        bt_program_title(d->story.program, bt_act_text(act, "node"), act->error);
    if (!title) return false;
    bt_json *stage = bt_press_stage(act->core);
    bool taken = bt_flow_detour(d, stage, title, act->error);
    leave_wait(act, stage);
    return taken;
}

bool bt_run_resume(const bt_act *act) {
    assert(bt_late_is_here(act->core, BT_EXPRESSIONS));
    bt_director *d = bt_director_of(act->core);
    if (is_the_storys(act))
        return bt_flow_leave_wait(d) ||
               bt_fail(act->error, BT_STATE,
                       "no <<Explore>> is waiting; use it in a node that a button's Detour plays");
    if (!is_exploring(act)) return false;
    bt_json *stage = bt_press_stage(act->core);
    bt_flow_resume(d, stage);
    leave_wait(act, stage);
    return true;
}
