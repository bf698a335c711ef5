/* The actions on the story, the saves and the player's interface. */
#include "player/game.h"
#include "player/action/act.h"
#include "player/dialogue.h"
#include "player/slots.h"

bool bt_run_wait(const bt_act *act) {
    act->sequence->until = act->core->time + bt_act_number(act, "duration", 0);
    return true;
}

bool bt_run_jump(const bt_act *act) {
    return bt_act_await(act, bt_dialogue_start(act->core, bt_act_text(act, "node")));
}

bool bt_run_ask(const bt_act *act) {
    return bt_act_await(act,
                        bt_dialogue_ask(act->core, &act->sequence->request.thing.ties,
                                        bt_act_text(act, "variable"), bt_act_text(act, "prompt")));
}

bool bt_run_new_game(const bt_act *act) {
    return bt_act_await(act, bt_game_new(act->core, bt_act_text(act, "scene"), act->error));
}

bool bt_run_save(const bt_act *act) {
    return bt_act_await(act,
                        bt_errand_begin(act->core, bt_slot_save, bt_act_text(act, "slot"), NULL));
}

bool bt_run_load(const bt_act *act) {
    return bt_act_await(act,
                        bt_errand_begin(act->core, bt_slot_load, bt_act_text(act, "slot"), NULL));
}

bool bt_run_continue(const bt_act *act) {
    return bt_act_await(act, bt_errand_begin(act->core, bt_slot_load, NULL, NULL));
}

bool bt_run_quick_save(const bt_act *act) {
    return bt_act_await(act, bt_errand_begin(act->core, bt_slot_quick_save, NULL, NULL));
}

bool bt_run_quick_load(const bt_act *act) {
    return bt_act_await(act, bt_errand_begin(act->core, bt_slot_quick_load, NULL, NULL));
}

static bool control(const bt_act *act, const char *what) {
    bt_emit_control(act->core, bt_request_ask(act->core, act->sequence, NULL), what);
    return true;
}

bool bt_run_hide_box(const bt_act *act) {
    return act->sequence->skipping || control(act, "hide");
}

bool bt_run_fullscreen(const bt_act *act) {
    return control(act, "fullscreen");
}

bool bt_run_menu(const bt_act *act) {
    bt_emit_menu(act->core, bt_request_ask(act->core, act->sequence, NULL),
                 bt_act_text(act, "page"));
    return true;
}

bool bt_run_notify(const bt_act *act) {
    bt_core *core = act->core;
    const char *text = bt_act_text(act, "text");
    bt_emit_notify(core, core->translate ? core->translate(core, text) : text);
    return true;
}

bool bt_run_back(const bt_act *act) {
    return bt_act_await(act, bt_dialogue_turn(act->core, false, act->error));
}

bool bt_run_skip(const bt_act *act) {
    const bt_player *player = act->core->player;
    bt_modes_set(act->core, player->automatic, !player->skipping);
    return true;
}

bool bt_run_auto(const bt_act *act) {
    const bt_player *player = act->core->player;
    bt_modes_set(act->core, !player->automatic, player->skipping);
    return true;
}
