#include "save/page.h"

void bt_page_states_answered(bt_core *core, const bt_call *call) {
    assert(bt_late_is_here(core, BT_BASICS));
    bt_saver *saver = core->saver;
    const bt_json *answer = call->arguments[0];
    if (!saver->script_error.code) saver->script_error = bt_arg_failure(call, 1);
    if (!saver->page) saver->page = cJSON_CreateObject();
    BT_JSON_EACH (state, cJSON_IsObject(answer) ? answer : NULL)
        bt_json_set(saver->page, state->string, bt_json_copy(state));
}

/* Even an empty one is kept, as a step with no section would take that of the step after it. */
bt_json *bt_page_capture(bt_core *core) {
    assert(bt_late_is_here(core, BT_BASICS));
    const bt_json *states = core->saver->page;
    return states ? bt_json_copy(states) : cJSON_CreateObject();
}
