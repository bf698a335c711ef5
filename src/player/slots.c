#include "player/slots.h"

#include "load/definition.h"
#include "player/dialogue.h"
#include "player/opening.h"
#include "save/file.h"
#include "save/restore.h"
#include "save/scripts.h"
#include "scene/switch.h"

static void await_story(bt_core *core, bt_errand *self) {
    self->request.awaited = bt_id(bt_dialogue_load(core));
}

void bt_slot_put_summary(bt_wire *wire, const char *slot, const bt_json *save) {
    const bt_json *caption = bt_json_get(save, "caption");
    const char *text = bt_json_text(caption, "text");
    bt_put(wire, "{sssnsssssssj", "slot", slot, "time", bt_json_number(save, "time", 0), "scene",
           bt_json_text(bt_json_get(save, "stage"), "scene"), "text", text ? text : "", "thumbnail",
           bt_json_text(save, "thumbnail"), "line", bt_json_get(caption, "line"));
}

void bt_slot_store(bt_core *core, void *request, const char *slot, const bt_json *save) {
    bt_wire summary = {0};
    bt_slot_put_summary(&summary, slot, save);
    bt_put(&summary, "}");
    bt_emit_store_save(core, bt_request_ask(core, request, NULL), save, &summary);
    bt_wire_free(&summary);
    bt_late_want(core, BT_OPENING);
}

/* A quick save's or a quick load's last step. It has a state only if it has saved. */
static bool tell_player(bt_core *core, bt_errand *self) {
    bt_emit_control(core, bt_request_ask(core, self, NULL), self->state ? "saved" : "none");
    return bt_errand_go_on(self, NULL);
}

static bool tells_player(const bt_core *core, const bt_errand *self) {
    return self->quick && core->player->has_menu;
}

static bool store(bt_core *core, bt_errand *self) {
    bt_slot_store(core, self, self->slot, self->state);
    return bt_errand_go_on(self, tells_player(core, self) ? tell_player : NULL);
}

/* Saving. */

bool bt_slot_can_save(const bt_core *core) {
    if (!bt_state_is_whole(core) || bt_dialogue_is_calling(core)) return false;
    return core->stage->switching != core->player->parting || !bt_switch_pending(core);
}

void bt_slot_stamp(bt_core *core, bt_json *state, const bt_json *description) {
    /* Two saves in one millisecond still have an order. */
    double *last = &core->player->last_saved, time = bt_json_number(description, "time", 0);
    *last = time > *last ? time : *last + 1;
    bt_json_set(state, "time", cJSON_CreateNumber(*last));
    bt_json_set(state, "thumbnail", bt_json_copy(bt_json_get(description, "thumbnail")));
    bt_save_seal(core, state);
}

static bool capture(bt_core *core, bt_errand *self) {
    if (!bt_scripts_answered(core, &self->error)) return false;
    if (!bt_need_room(&self->error, BT_SAVE_ROOM)) return false;
    if (!bt_dialogue_knows_words(core)) return true;
    self->state = bt_state_capture(core, BT_FOR_SAVE);
    bt_slot_stamp(core, self->state, self->answer);
    return bt_errand_go_on(self, store);
}

/* The description comes first, as the glue may load its storage to give it. */
static bool ask(bt_core *core, bt_errand *self) {
    if (!bt_slot_can_save(core)) return false;
    if (!self->answer) {
        bt_emit_describe_save(core, bt_request_ask(core, self, &self->answer), true);
        return true;
    }
    bt_scripts_ask(core);
    bt_request_hurry(core, self); /* so that nothing comes between their answers and the capture */
    return bt_errand_go_on(self, capture);
}

bool bt_slot_save(bt_core *core, bt_errand *self) {
    assert(bt_late_is_here(core, BT_BASICS));
    await_story(core, self);
    return bt_errand_go_on(self, ask);
}

/* Loading. */

static void await_opening(bt_core *core, bt_errand *self) {
    self->request.awaited = bt_id(bt_late_load(core, &self->request.thing.ties, BT_OPENING));
}

static bool open_slot(bt_core *core, bt_errand *self) {
    await_opening(core, self);
    return bt_errand_go_on(self, bt_opening_load);
}

static bool require_save(bt_core *core, bt_errand *self) {
    if (!self->answer && tells_player(core, self)) return bt_errand_go_on(self, tell_player);
    if (!self->answer)
        return bt_fail(&self->error, BT_NOT_FOUND,
                       "there is no save '%s'; listSaves() gives the slots", self->slot);
    await_story(core, self);
    return bt_errand_go_on(self, open_slot);
}

static bool read_slot(bt_core *core, bt_errand *self) {
    bt_emit_read_save(core, bt_request_ask(core, self, &self->answer), self->slot);
    return bt_errand_go_on(self, require_save);
}

const bt_json *bt_slot_newest(const bt_json *summaries) {
    const bt_json *newest = NULL;
    BT_JSON_EACH (summary, summaries) {
        if (bt_json_get(summary, "earlier")) continue;
        if (!newest || bt_json_number(summary, "time", 0) > bt_json_number(newest, "time", 0))
            newest = summary;
    }
    return newest;
}

static bool pick_newest(bt_core *core, bt_errand *self) {
    self->slot = bt_copy(bt_json_text(bt_slot_newest(self->answer), "slot"));
    if (self->slot) return bt_errand_go_on(self, read_slot);
    if (!core->player->has_menu)
        return bt_fail(&self->error, BT_NOT_FOUND, "there is no save yet; begin a new game");
    bt_emit_menu(core, bt_request_ask(core, self, NULL), "load");
    return bt_errand_go_on(self, NULL);
}

static bool list_slots(bt_core *core, bt_errand *self) {
    bt_emit_list_saves(core, bt_request_ask(core, self, &self->answer));
    return bt_errand_go_on(self, pick_newest);
}

bool bt_slot_load(bt_core *core, bt_errand *self) {
    assert(bt_late_is_here(core, BT_BASICS));
    bt_late_want(core, BT_OPENING); /* beside the save and the story */
    return self->slot ? read_slot(core, self) : list_slots(core, self);
}

/* The quick slot. */

static bool go_on_quickly(bt_errand *self, bt_errand_step *next) {
    self->slot = bt_copy("quick");
    self->quick = true;
    return bt_errand_go_on(self, next);
}

bool bt_slot_quick_save(bt_core *core, bt_errand *self) {
    assert(bt_late_is_here(core, BT_BASICS));
    (void)core;
    return go_on_quickly(self, bt_slot_save);
}

bool bt_slot_quick_load(bt_core *core, bt_errand *self) {
    assert(bt_late_is_here(core, BT_BASICS));
    (void)core;
    return go_on_quickly(self, bt_slot_load);
}

/* Importing. */

static bool verify(bt_core *core, bt_errand *self) {
    return bt_opening_verify(core, self) && bt_errand_go_on(self, store);
}

static bool open_file(bt_core *core, bt_errand *self) {
    await_opening(core, self);
    return bt_errand_go_on(self, verify);
}

bool bt_slot_import(bt_core *core, bt_errand *self) {
    assert(bt_late_is_here(core, BT_BASICS));
    bt_late_want(core, BT_OPENING);
    await_story(core, self);
    return bt_errand_go_on(self, open_file);
}
