#include "player/dialogue/autoslots.h"

#include "player/slots.h"
#include "save/scripts.h"
#include "save/sections.h"

#define AUTO "auto"

static const char *const earlier_slots[] = {"butai-auto-1", "butai-auto-2", "butai-auto-3",
                                            "butai-auto-4", "butai-auto-5"};

typedef enum {
    COMPARING, /* with the last that was taken, once the scripts have answered */
    STAMPING,  /* with the glue's description */
    QUEUEING,  /* behind the one before */
    PLACING,   /* by the list of saves */
    STORING,
} step;

typedef struct {
    bt_request request;
    step step;
    bt_autosave_cause cause;
    bool anew; /* the first of a game, which came from the save of the time `origin` */
    double origin;
    bt_handle before;
    bt_json *save;
    bt_json *answer; /* the glue's last */
} writing;

/* Which to keep. */

static double time_of(const bt_json *summary) {
    return bt_json_number(summary, "time", 0);
}

static const bt_json *summary_in(const bt_json *list, const char *slot) {
    BT_JSON_EACH (summary, list)
        if (bt_equal(bt_json_text(summary, "slot"), slot)) return summary;
    return NULL;
}

static bool has_twin(const bt_json *list, const bt_json *summary) {
    BT_JSON_EACH (other, list)
        if (other != summary &&
            bt_json_equal(bt_json_get(other, "scene"), bt_json_get(summary, "scene")) &&
            bt_json_equal(bt_json_get(other, "text"), bt_json_get(summary, "text")))
            return true;
    return false;
}

/* How little would be lost with an earlier autosave. One on the same line as another save goes
 * before any that is alone, so that pressing Begin again and again cannot push out a long game. */
typedef enum { ALONE, TWIN, EMPTY, SUPERSEDED } spareness;

static spareness spareness_of(const bt_json *list, const bt_json *summary, double own_time) {
    if (!summary) return EMPTY;
    if (time_of(summary) == own_time) return SUPERSEDED;
    return has_twin(list, summary) ? TWIN : ALONE;
}

/* The sparest, and of those the oldest. */
static const char *slot_to_keep_in(const bt_json *list, double own_time) {
    const char *best = earlier_slots[0];
    for (size_t i = 1; i < BT_COUNT(earlier_slots); i++) {
        const bt_json *this = summary_in(list, earlier_slots[i]), *that = summary_in(list, best);
        spareness of_this = spareness_of(list, this, own_time);
        spareness of_that = spareness_of(list, that, own_time);
        if (of_this > of_that || (of_this == of_that && time_of(this) < time_of(that)))
            best = earlier_slots[i];
    }
    return best;
}

/* Writing. */

/* Of what play can change. The history is left out, as its words follow the language. */
static uint32_t digest_of(const bt_json *save) {
    bt_wire wire = {0};
    bt_put_json(&wire, bt_json_get(save, "story"));
    for (const bt_section *section = bt_sections(); section->name; section++)
        if (section->purposes & BT_FOR_STEP) bt_put_json(&wire, bt_json_get(save, section->name));
    uint32_t digest = bt_hash((const char *)wire.bytes.at, wire.bytes.count);
    bt_wire_free(&wire);
    return digest;
}

static bool compare(bt_core *core, writing *self) {
    bt_autosaves *autosaves = &core->player->autosaves;
    bt_error error = {0};
    if (!bt_scripts_answered(core, &error)) return bt_reject(core, self, &error);
    bt_json_set(self->save, "scripts", bt_scripts_capture(core));
    bt_json_set(self->save, "page", bt_page_capture(core));
    uint32_t last = autosaves->digest;
    autosaves->digest = digest_of(self->save);
    if (self->cause == BT_OUTRUN || (self->cause == BT_PAUSED && autosaves->digest == last))
        return bt_resolve(core, self, NULL);

    self->anew = autosaves->anew;
    self->origin = autosaves->origin;
    self->before = autosaves->writing;
    autosaves->writing = bt_id(self);
    autosaves->anew = autosaves->outrun = false;
    bt_emit_describe_save(core, bt_request_ask(core, self, &self->answer),
                          self->cause == BT_PAUSED);
    self->step = STAMPING;
    return true;
}

static bool stamp(bt_core *core, writing *self) {
    bt_slot_stamp(core, self->save, self->answer);
    self->step = QUEUEING;
    return true;
}

static bool store(bt_core *core, writing *self) {
    bt_autosaves *autosaves = &core->player->autosaves;
    autosaves->own_time = autosaves->slot_time = time_of(self->save);
    bt_slot_store(core, self, AUTO, self->save);
    self->step = STORING;
    return true;
}

/* Over its own it writes with no reading, which a page that is closing has no time for. */
static bool queue(bt_core *core, writing *self) {
    bt_autosaves *autosaves = &core->player->autosaves;
    const writing *before = bt_find(core, self->before, BT_REQUEST);
    if (before && before->step != STORING) return false;
    if (self->anew) autosaves->own_time = self->origin;
    if (!self->anew && autosaves->slot_time == autosaves->own_time) return store(core, self);
    bt_emit_list_saves(core, bt_request_ask(core, self, &self->answer));
    self->step = PLACING;
    return true;
}

/* An empty slot is kept too: storage that could not be read may yet have something in it. */
static bool place(bt_core *core, writing *self) {
    bt_autosaves *autosaves = &core->player->autosaves;
    const bt_json *list = self->answer;
    double own_time = autosaves->own_time;
    autosaves->slot_time = time_of(summary_in(list, AUTO));
    if (self->cause == BT_LOADED && time_of(bt_slot_newest(list)) == own_time)
        return bt_resolve(core, self, NULL);
    if (own_time == 0 || autosaves->slot_time != own_time)
        bt_emit_keep_autosave(core, slot_to_keep_in(list, own_time));
    return store(core, self);
}

static bool poll(bt_core *core, void *request) {
    writing *self = request;
    if (bt_request_waits(core, self)) return false;
    switch (self->step) {
    case COMPARING: return compare(core, self);
    case STAMPING: return stamp(core, self);
    case QUEUEING: return queue(core, self);
    case PLACING: return place(core, self);
    default: return bt_resolve(core, self, NULL);
    }
}

static void release(bt_core *core, void *request) {
    (void)core;
    writing *self = request;
    cJSON_Delete(self->save);
    cJSON_Delete(self->answer);
}

void bt_autoslots_write(bt_core *core, bt_autosave_cause cause) {
    bt_error error = {0};
    if (!bt_need_room(&error, BT_SAVE_ROOM)) {
        bt_report(core, &error);
        return;
    }
    writing *self = bt_request_new(core, sizeof *self, &core->ties, poll, release);
    self->cause = cause;
    self->save = bt_state_capture(core, BT_FOR_SAVE);
    core->player->autosaves.taken_at = core->now;
    bt_scripts_ask(core);
    bt_request_hurry(core, self);
}
