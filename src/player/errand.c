#include "player/errand.h"

static bool poll(bt_core *core, void *request) {
    bt_errand *self = request;
    if (self->error.code) return bt_reject(core, self, &self->error);
    if (bt_request_waits(core, self)) return false;
    if (!self->next) return bt_resolve(core, self, NULL);
    return self->next(core, self) || self->error.code;
}

static void release(bt_core *core, void *request) {
    (void)core;
    bt_errand *self = request;
    free(self->slot);
    cJSON_Delete(self->state);
    cJSON_Delete(self->answer);
    bt_error_clear(&self->error);
}

bt_request *bt_errand_begin_in(bt_core *core, bt_part part, bt_errand_step *first, const char *slot,
                               const bt_json *file) {
    bt_errand *self = bt_request_new(core, sizeof *self, &core->ties, poll, release);
    self->request.inherited = &self->error;
    self->request.awaited = bt_id(bt_late_load(core, &self->request.thing.ties, part));
    self->next = first;
    self->slot = bt_copy(slot);
    self->answer = bt_json_copy(file);
    bt_request_hurry(core, self);
    return &self->request;
}

bt_request *bt_errand_begin(bt_core *core, bt_errand_step *first, const char *slot,
                            const bt_json *file) {
    return bt_errand_begin_in(core, BT_BASICS, first, slot, file);
}
