/* Requests: work that takes time, and settles exactly once.
 *
 * A request is a small state machine that is polled whenever the core is at rest. It is a tie of
 * whatever it concerns, and rejects with `state` if that goes first. */
#pragma once

#include "core/thing.h"

typedef struct bt_request bt_request;

/* Moves the request on. Returns whether anything happened. */
typedef bool bt_poll(bt_core *core, void *request);

struct bt_request {
    bt_thing thing;
    bt_link queued;
    bt_poll *poll;       /* NULL for one that is settled from outside */
    bt_release *release; /* frees what the larger struct holds; may be NULL */
    bool promised;       /* JavaScript holds a promise of it; else a failure is reported */
    bool settled;
    bt_handle awaited; /* another request, whose failure is this one's too */
    bt_error
        *inherited; /* where that failure is put for `poll` to find; if NULL it rejects at once */
};

void *bt_request_new(bt_core *core, size_t size, bt_list *owner, bt_poll *poll,
                     bt_release *release);

/* Resolves with the value that `write` puts, or with none, and frees the request. Returns true. */
bool bt_resolve(bt_core *core, void *request, void (*write)(bt_wire *, void *request));
/* Rejects, clears the error and frees the request. Returns true. */
bool bt_reject(bt_core *core, void *request, bt_error *error);
/* Rejects, but leaves the request to go on with its work. */
void bt_reject_early(bt_core *core, void *request, bt_error *error);
/* Resolves, but leaves the request to go on with its work. */
void bt_resolve_early(bt_core *core, void *request, void (*write)(bt_wire *, void *request));

/* Polls the requests until one moves. */
bool bt_requests_poll(bt_core *core);
