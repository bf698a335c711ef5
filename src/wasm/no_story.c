/* What butai.wasm links in place of the story: player/dialogue, save/story and host/dialogue. The
 * glue gives it only a project that has no story, no translations, no autosave, no gallery and no
 * `renamed`. */
#include "host/calls.h"
#include "load/late.h"
#include "player/dialogue.h"
#include "player/dialogue/portraits.h"
#include "player/lasting/gallery.h"
#include "player/lasting/memory.h"
#include "player/preferences.h"
#include "save/sections.h"
#include "save/update.h"
#include "yarn/story.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

static bool poll_refusal(bt_core *core, void *request) {
    bt_error error = {0};
    bt_fail(&error, BT_STATE, BT_NO_STORY);
    return bt_reject(core, request, &error);
}

static bt_request *refusal(bt_core *core) {
    return bt_request_new(core, sizeof(bt_request), &core->ties, poll_refusal, NULL);
}

static void write_false(bt_wire *wire, void *request) {
    bt_put_flag(wire, false);
}

static bool poll_no_page(bt_core *core, void *request) {
    return bt_resolve(core, request, write_false);
}

bt_request *bt_dialogue_start(bt_core *core, const char *node) {
    return refusal(core);
}

bt_request *bt_dialogue_ask(bt_core *core, bt_list *owner, const char *variable,
                            const char *prompt) {
    return refusal(core);
}

bt_request *bt_dialogue_turn(bt_core *core, bool forward, bt_error *error) {
    return bt_request_new(core, sizeof(bt_request), &core->ties, poll_no_page, NULL);
}

void bt_dialogue_scene_running(bt_core *core, bt_scene *scene) {
    if (bt_json_get(scene->definition->json, "dialogue")) refusal(core);
}

bool bt_dialogue_reset(bt_core *core, bt_error *error) {
    cJSON_Delete(core->player->early_variables);
    core->player->early_variables = cJSON_CreateObject();
    return true;
}

const char *bt_language_best(const bt_core *core, const bt_json *languages) {
    return bt_source_locale(core);
}

bool bt_step_keeps_scene(const bt_core *core, const bt_json *state, const bt_resource *definition) {
    return false;
}

bool bt_state_mend(bt_core *core, bt_request *restoring, bt_json *state, bt_purpose purpose,
                   const bt_resource *needs) {
    return false;
}

void bt_dialogue_new(bt_core *core) {
    bt_late_expect(core, BT_ACTING);
    bt_late_expect(core, BT_BASICS);
    bt_late_expect_with(core, BT_OPENING, BT_BASICS);
    bt_late_expect_with(core, BT_LASTING, BT_BASICS);
}

// clang-format off
bt_request *bt_language_follow(bt_core *core, bool chosen) { return NULL; }
bt_request *bt_dialogue_load(bt_core *core) { return NULL; }
bt_request *bt_dialogue_load_for(bt_core *core, bt_list *owner, const bt_json *save) { return NULL; }
bt_request *bt_dialogue_after_boot(bt_core *core, bt_request *boot) { return boot; }
bool bt_fonts_spare(bt_core *core) { return false; }
bool bt_dialogue_wait(bt_core *core) { return false; }
bool bt_dialogue_run(bt_core *core) { return false; }
bool bt_dialogue_is_running(const bt_core *core) { return false; }
bool bt_dialogue_is_calling(const bt_core *core) { return false; }
bool bt_dialogue_is_held_up(const bt_core *core) { return false; }
bool bt_dialogue_knows_words(bt_core *core) { return true; }
bool bt_dialogue_admit(bt_core *core, void *sequence) { return true; }
void bt_dialogue_present_button(bt_core *core, const bt_object *button) {}
void bt_dialogue_free(bt_core *core) {}
void bt_dialogue_open(bt_core *core) {}
void bt_dialogue_wake(bt_core *core) {}
void bt_dialogue_scene_mounted(bt_core *core, bt_scene *scene) {}
void bt_dialogue_leaving(bt_core *core) {}
void bt_dialogue_loaded(bt_core *core, double time) {}
void bt_dialogue_hidden(bt_core *core) {}
void bt_portrait_needs(const bt_act *act, bt_resource *needs) {}
void bt_portrait_follow(const bt_act *act) {}
bool bt_run_pause(const bt_act *act) { return true; }
bool bt_run_next(const bt_act *act) { return true; }
bool bt_run_box(const bt_act *act) { return true; }
bool bt_run_new_page(const bt_act *act) { return true; }
bool bt_run_explore(const bt_act *act) { return bt_act_await(act, refusal(act->core)); }
bool bt_run_detour(const bt_act *act) { return bt_act_await(act, refusal(act->core)); }
bool bt_run_resume(const bt_act *act) { return bt_act_await(act, refusal(act->core)); }
bool bt_run_set(const bt_act *act) { return bt_act_await(act, refusal(act->core)); }

bt_json *bt_caption_capture(bt_core *core) { return NULL; }
bt_json *bt_story_capture(bt_core *core) { return NULL; }
bt_json *bt_dialogue_capture(bt_core *core) { return NULL; }
bt_json *bt_steps_capture(bt_core *core) { return NULL; }
bt_json *bt_portraits_capture(bt_core *core) { return NULL; }
bool bt_story_verify(bt_core *core, const bt_json *saved, bt_error *error) { return true; }
void bt_story_apply(bt_core *core, bt_json *saved) {}
void bt_dialogue_apply(bt_core *core, bt_json *saved) {}
void bt_steps_apply(bt_core *core, bt_json *saved) {}
void bt_portraits_apply(bt_core *core, bt_json *saved) {}
void bt_state_rename(bt_core *core, bt_json *save) {}

bool bt_memory_is_recalled(bt_core *core) { return true; }
bool bt_memory_fits(const bt_json *archive) { return true; }
void bt_memory_export(bt_core *core, bt_json *archive) {}
void bt_memory_import(bt_core *core, const bt_json *archive) {}
bool bt_gallery_list(bt_core *core, bt_errand *self) { return bt_errand_go_on(self, NULL); }
// clang-format on

/* A variable is only kept, and any other call finds nothing to do. */
static void answer(bt_core *core, bt_call_code code, bt_call *call) {
    bt_json *variables = core->player->early_variables;
    const char *name = bt_arg_words(call, 0);
    const bt_json *value = bt_json_get(variables, name);
    if (code == BT_CALL_GET_VARIABLE)
        bt_put(call->reply, value ? "[ij]" : "[i]", BT_REPLY_DONE, value);
    if (code == BT_CALL_SET_VARIABLE)
        bt_json_set(variables, name, bt_json_copy(call->arguments[1]));
    if (code == BT_CALL_CHOOSE) bt_fail(&call->error, BT_STATE, BT_NO_STORY);
}

#define BT_STORY_CALLS_ALONE
#define BT_CALL(name, function, signature)                                                         \
    void bt_call_##function(bt_core *core, bt_call *call) {                                        \
        answer(core, BT_CALL_##name, call);                                                        \
    }
#include "host/calls.def"
// NOLINTEND(misc-unused-parameters)
