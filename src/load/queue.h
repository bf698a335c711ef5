/* The load queue: what is fetched when, retries, and the memory budget. */
#pragma once

#include "load/resource.h"

/* The glue's word on one fetch. */
typedef struct {
    bt_outcome outcome;
    double number;      /* the HTTP status of a refusal, or the bytes of memory that it takes */
    const char *reason; /* the browser's words for an unreadable file; may be NULL */
    const uint8_t *bytes;
    size_t size;
    uint32_t cause; /* for the error */
} bt_arrival;

/* Starts, retries and abandons fetches, and releases media past the budget. */
void bt_queue_run(bt_core *core);
/* Ends a fetch. Harmless for one that has been abandoned. */
void bt_queue_finish(bt_core *core, bt_resource *resource, const bt_arrival *arrival);
