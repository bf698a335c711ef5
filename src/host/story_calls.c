/* Calls about actions, and what the dialogue needs of the stage. */
#include "host/calls.h"
#include "load/text.h"
#include "player/action/files.h"
#include "player/action/run.h"
#include "save/restage.h"

static bool is_action(const bt_json *action) {
    BT_JSON_EACH (word, action)
        if (!cJSON_IsString(word)) return false;
    return cJSON_IsArray(action) && action->child;
}

static bt_action action_of(const bt_json *words) {
    bt_action action = {.name = bt_copy(words->child->valuestring)};
    for (const bt_json *word = words->child->next; word; word = word->next)
        BT_PUSH(action.arguments, (bt_argument){.text = bt_copy(word->valuestring)});
    return action;
}

void bt_call_define_action(bt_core *core, bt_call *call) {
    bt_reply_id(call, bt_action_define(core, bt_arg_text(call, 0), &call->error));
}

void bt_call_act(bt_core *core, bt_call *call) {
    if (!is_action(call->arguments[0])) {
        bt_fail(&call->error, BT_INVALID,
                "an action is a list of its name and its arguments, as text");
        return;
    }
    bt_actions actions = {0};
    BT_PUSH(actions, action_of(call->arguments[0]));
    bt_sequence *sequence = bt_sequence_new(core, actions);
    sequence->skipping = bt_arg_flag(call, 1);
    bt_reply_promise(call, sequence);
}

void bt_call_hurry(bt_core *core, bt_call *call) {
    bt_sequence *sequence = bt_arg_thing(core, call, 0, BT_REQUEST);
    if (sequence && sequence->request.inherited) sequence->skipping = true;
}

void bt_call_guess(bt_core *core, bt_call *call) {
    BT_JSON_EACH (action, call->arguments[0]) {
        if (!is_action(action)) continue;
        bt_action read = action_of(action);
        bt_action_prefetch(core, &read);
        bt_action_free(&read);
    }
}

void bt_call_await_capture(bt_core *core, bt_call *call) {
    bt_reply_promise(call, bt_stage_await_capture(core));
}

void bt_call_capture(bt_core *core, bt_call *call) {
    bt_reply_json(call, bt_stage_capture(core));
}

void bt_call_restage(bt_core *core, bt_call *call) {
    bt_reply_promise(call, bt_restage(core, cJSON_GetArrayItem(call->list, 0), call->arguments[1],
                                      bt_arg_flag(call, 2), &call->error));
}

void bt_call_load_text(bt_core *core, bt_call *call) {
    if (bt_check_argument("path", cJSON_GetArrayItem(call->list, 0), BT_IS_PATH, &call->error))
        bt_reply_promise(call, bt_load_text(core, bt_arg_text(call, 0)));
}

void bt_call_check_preferences(bt_core *core, bt_call *call) {
    (void)core;
    if (bt_check_argument("preferences", call->arguments[0], BT_IS_PREFERENCES, &call->error))
        bt_put(call->reply, "j", call->arguments[0]);
}
