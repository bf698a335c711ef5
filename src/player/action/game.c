/* The actions on the game itself. */
#include "player/action/act.h"

bool bt_run_wait(const bt_act *act) {
    act->sequence->until = act->core->time + bt_act_number(act, "duration", 0);
    return true;
}

/* The glue carries these out. */
static bool hand_over(const bt_act *act) {
    bt_sequence *sequence = act->sequence;
    bt_request *call =
        bt_request_new(act->core, sizeof *call, &sequence->request.thing.ties, NULL, NULL);
    bt_json *words = bt_action_words(&sequence->actions.at[sequence->begun]);
    bt_emit_act(act->core, bt_id(call), 0, words, bt_id(act->scene), sequence->skipping);
    cJSON_Delete(words);
    return bt_act_await(act, call);
}

bool bt_run_jump(const bt_act *act) {
    return hand_over(act);
}

bool bt_run_ask(const bt_act *act) {
    return hand_over(act);
}

bool bt_run_new_game(const bt_act *act) {
    return hand_over(act);
}

bool bt_run_save(const bt_act *act) {
    return hand_over(act);
}

bool bt_run_load(const bt_act *act) {
    return hand_over(act);
}

bool bt_run_continue(const bt_act *act) {
    return hand_over(act);
}

bool bt_run_menu(const bt_act *act) {
    return hand_over(act);
}

bool bt_run_back(const bt_act *act) {
    return hand_over(act);
}

bool bt_run_skip(const bt_act *act) {
    return hand_over(act);
}

bool bt_run_auto(const bt_act *act) {
    return hand_over(act);
}
