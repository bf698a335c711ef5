/* The whole core, as the glue and the tests drive it.
 *
 *     floor = bt_agenda_depth(core);
 *     bt_host_call(core, code, now, &call);
 *     while ((message = bt_host_pull(core, floor))) perform(message);
 *
 * Performing a step runs the user's code, which may do all this again, nested. Then, once none of
 * the user's code is on the stack, pull with BT_AT_REST: only there do switches, loads and mounts
 * move on, and events go out. */
#pragma once

#include "base/call.h"
#include "object/world.h"

typedef enum {
#define BT_CALL(name, function, signature) BT_CALL_##name,
#include "host/calls.def"
#undef BT_CALL
    BT_CALLS
} bt_call_code;

enum { BT_AT_REST = -1 };

/* `natives` are the components written in C, or NULL. */
bt_core *bt_host_new(const butai_component_type *natives);
/* Runs no hook. */
void bt_host_free(bt_core *core);

void bt_host_call(bt_core *core, int code, double now, bt_call *call);
/* Puts a frame on the agenda. */
void bt_host_frame(bt_core *core, double now);
/* The next message, valid until the core is next called; NULL when there is nothing to do. */
const uint8_t *bt_host_pull(bt_core *core, int floor);
