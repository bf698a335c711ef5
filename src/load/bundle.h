/* A bundle: one resource and all that it uses, held together.
 *
 * It grows as definitions arrive, and finds the scenes and prefabs that hold themselves. Opening
 * one tries again whatever failed before. A zeroed bundle is empty and complete. */
#pragma once

#include "load/resource.h"

typedef enum {
    BT_WHOLE,   /* everything, with what the project itself uses */
    BT_OWN,     /* everything */
    BT_SHALLOW, /* the root alone */
    BT_GUESS,   /* everything, at low priority */
} bt_reach;

typedef struct bt_bundle {
    bt_resource *root;
    bt_reach reach;
    BT_ARRAY(bt_resource *) members;
    uint32_t definitions; /* the loader's count when it was last walked */
    double deadline;
    bool patient; /* it has no deadline, and a failure that may pass is as a file still to come */

    /* As of the last bt_bundle_update(). */
    bt_error error;   /* a definition or script failed, nests itself or is too large */
    uint32_t settled; /* members that have loaded or failed */
    bool coded;       /* every definition and script has loaded */
    uint32_t told_settled, told_members; /* what the last `progress` event said */
    double weight;                       /* the objects and scenes that it builds */
} bt_bundle;

/* Its deadline is the loader's timeout from now. */
void bt_bundle_open(bt_core *core, bt_bundle *bundle, bt_resource *root, bt_reach reach);
void bt_bundle_close(bt_core *core, bt_bundle *bundle);
/* Moves it, and closes what `to` held. */
void bt_bundle_move(bt_core *core, bt_bundle *to, bt_bundle *from);

/* Whether there is nothing more to wait for from a member. */
static inline bool bt_bundle_has(const bt_bundle *bundle, const bt_resource *member) {
    return member->state == BT_READY ||
           (member->state == BT_FAILED && !(bundle->patient && member->passing));
}

/* Takes in what has arrived. */
void bt_bundle_update(bt_core *core, bt_bundle *bundle);

/* These two update it, and say whether the wait is over. bundle->error says if it ended badly.
 * At the deadline the root's own definition, script and prefabs are enough. A patient bundle
 * waits for everything in both. */
bool bt_bundle_await_code(bt_core *core, bt_bundle *bundle);
bool bt_bundle_await(bt_core *core, bt_bundle *bundle);

/* The same for files that nothing can stand in for: it has no deadline, and any failure is its own.
 */
bool bt_bundle_await_all(bt_core *core, bt_bundle *bundle);

/* Puts the members "pending" and "failed" of an open map. */
void bt_bundle_put(bt_wire *wire, const bt_bundle *bundle);
