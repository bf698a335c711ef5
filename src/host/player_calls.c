/* Calls about actions, and about the game in play. */
#include "host/calls.h"
#include "load/definition.h"
#include "player/action/perform.h"
#include "player/action/run.h"
#include "player/dialogue.h"
#include "player/game.h"
#include "player/lasting/extras.h"
#include "player/preferences.h"
#include "player/slots.h"

void bt_call_define_action(bt_core *core, bt_call *call) {
    bt_reply_id(call, bt_action_define(core, bt_arg_text(call, 0), &call->error));
}

void bt_call_perform(bt_core *core, bt_call *call) {
    const char *text = bt_arg_words(call, 0);
    if (bt_late_is_here(core, BT_ACTING))
        bt_reply_promise(call, bt_perform(core, text, bt_arg_flag(call, 1), &call->error));
    else
        bt_reply_promise(
            call, bt_errand_begin_in(core, BT_ACTING, bt_perform_errand, text, call->arguments[1]));
}

void bt_call_recall(bt_core *core, bt_call *call) {
    core->player->has_menu = bt_arg_flag(call, 3);
    bt_preferences_reset(core, call->arguments[1], bt_arg_flag(call, 2));
    bt_preferences_recall(core, call->arguments[0]);
    bt_reply_promise(call, bt_language_follow(core, false));
}

void bt_call_prefer(bt_core *core, bt_call *call) {
    bt_preference_choose(core, bt_arg_words(call, 0), call->arguments[1], &call->error);
}

void bt_call_preferred_elsewhere(bt_core *core, bt_call *call) {
    bt_preferences_merge(core, call->arguments[0]);
}

void bt_call_modes(bt_core *core, bt_call *call) {
    bt_modes_set(core, bt_json_flag(call->arguments[0], "auto", core->player->automatic),
                 bt_json_flag(call->arguments[0], "skip", core->player->skipping));
}

void bt_call_in_game(bt_core *core, bt_call *call) {
    bt_put_flag(call->reply, bt_in_game(core));
}

void bt_call_title_screen(bt_core *core, bt_call *call) {
    bt_reply_promise(call, bt_errand_begin_in(core, BT_ACTING, bt_title_screen_errand, NULL, NULL));
}

void bt_call_await_late(bt_core *core, bt_call *call) {
    bt_reply_promise(
        call, bt_late_load(core, &core->ties, bt_arg_flag(call, 0) ? BT_OPENING : BT_BASICS));
}

static const char *slot_in(bt_call *call) {
    const char *slot = bt_arg_words(call, 0);
    if (*slot) return slot;
    bt_fail(&call->error, BT_INVALID, "a slot is named by a string, such as '1'");
    return NULL;
}

void bt_call_save(bt_core *core, bt_call *call) {
    const char *slot = slot_in(call);
    if (slot) bt_reply_promise(call, bt_errand_begin(core, bt_slot_save, slot, NULL));
}

void bt_call_load(bt_core *core, bt_call *call) {
    const char *slot = slot_in(call);
    if (slot) bt_reply_promise(call, bt_errand_begin(core, bt_slot_load, slot, NULL));
}

void bt_call_import(bt_core *core, bt_call *call) {
    const char *slot = slot_in(call);
    if (slot)
        bt_reply_promise(call, bt_errand_begin(core, bt_slot_import, slot, call->arguments[1]));
}

void bt_call_extras(bt_core *core, bt_call *call) {
    bt_reply_promise(call, bt_errand_begin_in(core, BT_LASTING, bt_extras_begin,
                                              bt_arg_words(call, 0), call->arguments[1]));
}

void bt_call_reset(bt_core *core, bt_call *call) {
    bt_game_reset(core, &call->error);
}

void bt_call_begin(bt_core *core, bt_call *call) {
    bt_reply_promise(call, bt_dialogue_start(core, bt_arg_words(call, 0)));
}

void bt_call_load_story(bt_core *core, bt_call *call) {
    bt_reply_promise(call, bt_dialogue_load(core));
}

void bt_call_turn(bt_core *core, bt_call *call) {
    bt_reply_promise(call, bt_dialogue_turn(core, bt_arg_flag(call, 0), &call->error));
}
