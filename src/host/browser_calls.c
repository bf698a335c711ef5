/* What the browser, and the user's code, report. */
#include "host/calls.h"
#include "load/queue.h"
#include "object/actor.h"
#include "player/action/run.h"
#include "player/dialogue.h"
#include "save/page.h"
#include "save/scripts.h"
#include "scene/boot.h"
#include "scene/mount.h"
#include "scene/switch.h"
#include "time/timing.h"

#include <math.h>

void bt_call_open_project(bt_core *core, bt_call *call) {
    const bt_json *options = call->arguments[2];
    if (!bt_check_argument("create", options, BT_IS_CREATE_OPTIONS, &call->error)) return;
    core->loader->timeout = bt_json_number(options, "loadTimeout", BT_DEFAULT_LOAD_TIMEOUT);
    core->loader->budget = bt_json_number(options, "memoryBudget", -1);
    core->loader->unplayable = bt_json_copy(call->arguments[3]);
    core->stage->save_data = bt_arg_flag(call, 4);
    bt_reply_promise(call, bt_project_open(core, bt_arg_text(call, 0), call->arguments[1]));
}

void bt_call_tick(bt_core *core, bt_call *call) {
    (void)call;
    core->stage->scheduled = INFINITY;
    bt_timers_run(core);
}

void bt_call_surroundings(bt_core *core, bt_call *call) {
    bool was_hidden = core->hidden;
    core->hidden = bt_arg_flag(call, 0);
    if (core->hidden && !was_hidden) bt_dialogue_hidden(core);
    core->reduced_motion = bt_arg_flag(call, 1);
    bt_emit_motion(core, core->paused, core->reduced_motion);
}

void bt_call_poke(bt_core *core, bt_call *call) {
    (void)call;
    core->stage->skip_splash = true;
    core->stage->redirects = 0; /* a player's hand is no loop */
}

void bt_call_click(bt_core *core, bt_call *call) {
    bt_button_press(core, bt_arg_thing(core, call, 0, BT_OBJECT));
}

void bt_call_loaded(bt_core *core, bt_call *call) {
    bt_arrival arrival = {(bt_outcome)bt_arg_id(call, 1),
                          bt_arg_number(call, 2),
                          bt_arg_text(call, 3),
                          call->bytes,
                          call->size,
                          (uint32_t)bt_arg_id(call, 4),
                          {bt_arg_number(call, 5), bt_arg_number(call, 6)}};
    bt_queue_finish(core, bt_arg_thing(core, call, 0, BT_RESOURCE), &arrival);
}

void bt_call_receiving(bt_core *core, bt_call *call) {
    bt_queue_hear(core, bt_arg_thing(core, call, 0, BT_RESOURCE), bt_arg_number(call, 1));
}

void bt_call_retry(bt_core *core, bt_call *call) {
    (void)call;
    bt_queue_retry(core);
}

void bt_call_fonts_ready(bt_core *core, bt_call *call) {
    bt_switch_fonts_ready(core, bt_arg_id(call, 0));
}

void bt_call_track_ended(bt_core *core, bt_call *call) {
    bt_thing_free(core, bt_arg_thing(core, call, 0, BT_TRACK));
}

void bt_call_await(bt_core *core, bt_call *call) {
    bt_mount_await(core, bt_arg_thing(core, call, 0, BT_SCENE), (uint32_t)bt_arg_id(call, 1),
                   bt_arg_flag(call, 2));
}

static bt_actor *actor_in(const bt_core *core, const bt_call *call) {
    bt_actor *actor = bt_arg_thing(core, call, 0, BT_ANY);
    return actor && actor->thing.kind <= BT_COMPONENT ? actor : NULL;
}

void bt_call_threw(bt_core *core, bt_call *call) {
    bt_actor *actor = actor_in(core, call);
    bt_hook hook = (bt_hook)bt_arg_id(call, 1);
    bt_error error = {0};
    if (!actor)
        bt_fail(&error, BT_SCRIPT, "%s of a scene or an object that has since gone threw %s",
                bt_hook_name(hook), bt_arg_text(call, 2));
    if (!actor || bt_actor_blame(actor, hook, bt_arg_text(call, 2), &error))
        bt_put_error(call->reply, &error);
    bt_error_clear(&error);
}

void bt_call_frame_hooks(bt_core *core, bt_call *call) {
    bt_actor *actor = actor_in(core, call);
    if (actor) actor->frame_hooks = (uint8_t)bt_arg_id(call, 1);
}

void bt_call_project_script_done(bt_core *core, bt_call *call) {
    (void)call;
    core->stage->script = BT_SCRIPT_DONE;
}

void bt_call_settle(bt_core *core, bt_call *call) {
    bt_request *request = bt_arg_thing(core, call, 0, BT_REQUEST);
    if (!request || request->poll) return;
    bt_error error = bt_arg_failure(call, 2);
    if (call->arguments[2])
        bt_reject(core, request, &error);
    else
        bt_request_reply(core, request, cJSON_DetachItemViaPointer(call->list, call->arguments[1]));
}

void bt_call_script_saved(bt_core *core, bt_call *call) {
    if (!bt_late_is_here(core, BT_BASICS)) return; /* then nothing has asked */
    bt_script_answered(core, bt_arg_thing(core, call, 0, BT_SCENE), call->arguments[1],
                       bt_arg_text(call, 2), (uint32_t)bt_arg_id(call, 3));
}

void bt_call_states_saved(bt_core *core, bt_call *call) {
    if (bt_late_is_here(core, BT_BASICS)) bt_page_states_answered(core, call);
}
