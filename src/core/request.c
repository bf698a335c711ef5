#include "core/request.h"

#include "core/agenda.h"

#include <assert.h>

static void release_request(bt_core *core, void *thing) {
    bt_request *request = thing;
    if (request->promised && !request->settled) {
        bt_error error = {0};
        bt_fail(&error, BT_STATE, "cancelled, as what it was for has been removed");
        bt_reject_early(core, request, &error);
    }
    bt_list_remove(&request->queued);
    if (request->release) request->release(core, request);
}

void *bt_request_new(bt_core *core, size_t size, bt_list *owner, bt_poll *poll,
                     bt_release *release) {
    bt_request *request = bt_thing_new(core, size, BT_REQUEST, owner, release_request);
    request->poll = poll;
    request->release = release;
    if (poll) bt_list_append(&core->requests, &request->queued, request);
    return request;
}

void bt_resolve_early(bt_core *core, void *request, void (*write)(bt_wire *, void *)) {
    bt_request *self = request;
    if (self->promised && !self->settled) {
        bt_wire value = {0};
        if (write) write(&value, self);
        bt_emit_resolve(core, bt_id(self), &value);
        bt_wire_free(&value);
    }
    self->settled = true;
}

/* Identical requests are shared, so several may await one. Returns whether any did. */
static bool fail_waiters(bt_core *core, const bt_request *self, const bt_error *error) {
    bool awaited = false;
    BT_LIST_EACH (bt_request, waiter, core->requests, queued) {
        if (waiter->awaited != bt_id(self)) continue;
        bt_error copy = {0};
        bt_error_copy(waiter->inherited ? waiter->inherited : &copy, error);
        if (!waiter->inherited) bt_reject_early(core, waiter, &copy);
        awaited = true;
    }
    return awaited;
}

void bt_reject_early(bt_core *core, void *request, bt_error *error) {
    bt_request *self = request;
    bool promised = !self->settled && self->promised;
    if (promised) bt_emit_reject(core, bt_id(self), error);
    bool awaited = !self->settled && fail_waiters(core, self, error);
    if (!promised && !awaited) bt_report(core, error);
    self->settled = true;
    bt_error_clear(error);
}

bool bt_resolve(bt_core *core, void *request, void (*write)(bt_wire *, void *)) {
    bt_resolve_early(core, request, write);
    bt_thing_free(core, request);
    return true;
}

bool bt_reject(bt_core *core, void *request, bt_error *error) {
    bt_reject_early(core, request, error);
    bt_thing_free(core, request);
    return true;
}

static void drive(bt_core *core, void *thing, int detail) {
    bt_request *request = thing;
    bt_handle id = bt_id(request);
    if (request->poll(core, request) && bt_find(core, id, BT_REQUEST))
        bt_then(core, drive, request, detail);
}

void bt_request_hurry(bt_core *core, void *request) {
    bt_then(core, drive, request, 0);
}

bt_handle bt_request_ask(bt_core *core, void *request, bt_json **answer) {
    bt_request *self = request;
    bt_request *question = bt_request_new(core, sizeof *question, &self->thing.ties, NULL, NULL);
    question->answer = answer;
    return self->awaited = bt_id(question);
}

void bt_request_reply(bt_core *core, bt_request *question, bt_json *value) {
    assert(!question->poll);
    cJSON_Delete(question->answer ? *question->answer : value);
    if (question->answer) *question->answer = value;
    bt_resolve(core, question, NULL);
}

bool bt_request_waits(const bt_core *core, const void *request) {
    return bt_find(core, ((const bt_request *)request)->awaited, BT_REQUEST) != NULL;
}

bool bt_requests_poll(bt_core *core) {
    BT_LIST_EACH (bt_request, request, core->requests, queued)
        if (request->poll(core, request)) return true;
    return false;
}
