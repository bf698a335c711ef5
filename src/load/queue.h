/* The load queue: what is fetched when, retries, and the memory budget.
 *
 * A fetch that is dropped, or meets a busy server, is soon made twice more. The file has then
 * failed, which is a setback; so is a fetch that falls silent, which is made again but fails
 * nobody. A failure of that kind may pass, so the file is asked for again, ever less often, for as
 * long as something needs it. */
#pragma once

#include "load/resource.h"

/* The glue's word on one fetch. */
typedef struct {
    bt_outcome outcome;
    double number;      /* the HTTP status of a refusal, or the bytes of memory that it takes */
    const char *reason; /* the browser's words for an unreadable file; may be NULL */
    const uint8_t *bytes;
    size_t size;
    uint32_t cause;   /* for the error */
    double pixels[2]; /* a picture's width and height */
} bt_arrival;

/* Starts, retries and abandons fetches, and releases media past the budget. */
void bt_queue_run(bt_core *core);
/* Takes a file off the page, or ends its fetch. If it is held, it loads again. */
void bt_queue_unload(bt_core *core, bt_resource *resource);
/* Some of a file has come, so the connection is alive. `resource` may be NULL. */
void bt_queue_hear(bt_core *core, bt_resource *resource, double received);
/* Makes a new request now, for every file that is on its way or whose failure may pass. */
void bt_queue_retry(bt_core *core);
/* Ends a fetch. Harmless for one that has been abandoned. */
void bt_queue_finish(bt_core *core, bt_resource *resource, const bt_arrival *arrival);
