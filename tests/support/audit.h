/* What must hold of any run of the scene core, checked from the glue's side of the wire.
 *
 *   - Every promise settles once, before its request is forgotten.
 *   - Hooks come in their order, each onEnter with one onExit and each onAdded with one onRemoved.
 *   - At most one current scene is on the page.
 *   - An effect names only what the page has, and only a loaded image or sound is used.
 *   - At rest the page shows the core's tree, and the core's counts agree with that tree.
 */
#pragma once

#include "object/world.h"
#include "support/require.h"

typedef struct audit_peer audit_peer;
struct glue_message;

/* Zeroed when new. */
typedef struct {
    BT_ARRAY(audit_peer *) peers; /* by slot */
    bt_handle current;
    uint32_t placements;
    uint32_t unsettled; /* promises of requests */
    uint32_t on_page;   /* scenes and objects */
    uint32_t playing;
    bool locked;
    double curtain; /* the level that it was last sent toward */
} audit;

void audit_message(audit *self, const bt_core *core, const struct glue_message *message);
void audit_hook(audit *self, const bt_core *core, bt_handle id, bt_hook hook);
void audit_rest(audit *self, bt_core *core);
/* Whether the handle is that of a scene on the page. */
bool audit_is_scene(audit *self, bt_handle id);
void audit_free(audit *self);
