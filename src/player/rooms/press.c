#include "player/rooms/press.h"

#include "director/exploring.h"
#include "load/late.h"
#include "player/dialogue/autosave.h"
#include "player/dialogue/restage.h"
#include "player/dialogue/state.h"
#include "save/scripts.h"
#include "save/state.h"

static bool has_yet_to(const bt_core *core, const bt_sequence *press, bt_action_code code) {
    return bt_actions_include(core, &press->actions, press->begun, code);
}

/* Until an earlier press of the same button has made its Sets, the button cannot show that they
 * have disabled it. */
static bool is_repeat(const bt_core *core, const bt_sequence *press) {
    BT_LIST_EACH (const bt_request, request, core->requests, queued) {
        const bt_sequence *earlier = (const bt_sequence *)request;
        if (earlier == press) break;
        if (request->poll != press->request.poll || earlier->button != press->button) continue;
        uint32_t running = earlier->begun ? earlier->begun - 1 : 0;
        if (bt_actions_include(core, &earlier->actions, running, BT_ACTION_SET)) return true;
    }
    return false;
}

/* The button is judged as its actions begin, which may be some time after the click. */
static bool is_void(const bt_core *core, const bt_sequence *press) {
    bool leaves_wait =
        has_yet_to(core, press, BT_ACTION_DETOUR) || has_yet_to(core, press, BT_ACTION_RESUME);
    if (leaves_wait && core->director->phase != BT_EXPLORING) return true;
    if (press->begun || !(leaves_wait || has_yet_to(core, press, BT_ACTION_SET))) return false;
    return !bt_button_is_enabled(bt_find(core, press->button, BT_OBJECT)) ||
           bt_is_restaging(core) || is_repeat(core, press);
}

/* This comes before its arguments are bound, as those would be a lesser fault. */
static const char *fault_of(const bt_action *next, const bt_declaration *action, bool in_story) {
    if (action == bt_declaration_of(BT_ACTION_DETOUR) && in_story) return BT_DETOUR_IS_FOR_BUTTONS;
    if (action != bt_declaration_of(BT_ACTION_SET)) return NULL;
    if (in_story) return BT_SET_IS_FOR_BUTTONS;
    return next->raw ? NULL : BT_SET_TAKES_YARN;
}

static bool changes_stage(const bt_declaration *action) {
    bt_action_code code = bt_declaration_code(action);
    return action->manner == BT_DIRECTS || action->manner == BT_SCREENS ||
           code == BT_ACTION_SWITCH_SCENE || code == BT_ACTION_ATTACH_SCENE ||
           code == BT_ACTION_DETACH_SCENE;
}

/* A button's change of the stage is a step of its own only in the wait. */
static bool begins_step(const bt_core *core, const bt_sequence *press,
                        const bt_declaration *action) {
    if (action && !changes_stage(action)) return false;
    return has_yet_to(core, press, BT_ACTION_SET) ||
           (press->button && action && core->director->phase == BT_EXPLORING);
}

/* A page keeps the scripts' state, and their answers must come just before it is left. */
static bool has_asked_scripts(bt_core *core, bt_sequence *press) {
    if (press->asked == press->begun + 1) return true;
    press->asked = press->begun + 1;
    bt_scripts_ask(core);
    bt_request_hurry(core, press);
    return false;
}

bool bt_press_admit(bt_core *core, bt_sequence *press) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    bt_dialogue *dialogue = bt_dialogue_of(core);
    if (press->button && is_void(core, press)) {
        press->begun = press->actions.count;
        return false;
    }
    const bt_action *next = &press->actions.at[press->begun];
    const bt_declaration *action = bt_action_built_in(core, next->name);
    bool is_the_storys = bt_id(press) == dialogue->sequence;
    const char *fault = fault_of(next, action, is_the_storys);
    if (fault) return bt_fail(&press->error, BT_INVALID, "%s: %s", action->name, fault);
    if (is_the_storys || !bt_shows_page(core->director)) return true;
    if (press->button && !press->begun && core->director->phase == BT_EXPLORING)
        dialogue->rooms.focus = press->button;
    bool steps = !press->stepped && begins_step(core, press, action);
    if (!steps && !bt_action_is_of_rooms(action)) return true;
    if (!has_asked_scripts(core, press)) return false;
    if (steps) bt_press_step(core, press);
    return true;
}

bt_json *bt_press_stage(bt_core *core) {
    bt_error error = {0};
    if (!bt_scripts_answered(core, &error)) bt_report(core, &error);
    return bt_state_capture(core, BT_FOR_STEP);
}

void bt_press_step(bt_core *core, bt_sequence *press) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    if (press->stepped || !bt_shows_page(core->director)) return;
    /* A hook has turned the page, whose stage is about to come back and end this press. */
    if (bt_is_announced(core->director, BT_NOTE_RESTAGE)) return;
    bt_json *stage = bt_press_stage(core);
    bt_flow_supersede(bt_director_of(core), stage);
    cJSON_Delete(stage);
    press->stepped = true;
    bt_dialogue_of(core)->rooms.stepping = bt_id(press);
}

bool bt_press_follow(bt_core *core) {
    bt_rooms *self = &bt_dialogue_of(core)->rooms;
    if (!self->stepping || bt_find(core, self->stepping, BT_REQUEST)) return false;
    self->stepping = 0;
    core->director->book.unfinished = 0;
    bt_autosave_at_change(core);
    return true;
}
