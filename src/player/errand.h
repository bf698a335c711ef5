/* An errand: the request that saves, loads or imports. Its steps, most of them in slots.h, are late
 * code, so it first waits for that. */
#pragma once

#include "load/late.h"
#include "player/player.h"

typedef struct bt_errand bt_errand;

/* One step. It names the next, or fails by setting `error`. Returns false to be tried again later.
 * The next step waits for whatever the request awaits. */
typedef bool bt_errand_step(bt_core *core, bt_errand *self);

struct bt_errand {
    bt_request request;
    bt_errand_step *next; /* NULL once it is done */
    char *slot;
    bool quick; /* the player is told that it has saved, or has found nothing to load */
    bt_json *state;
    double time;     /* of the save that is being loaded */
    bt_json *answer; /* the glue's last */
    bt_error error;
};

/* For a step to return: it names the next, or with NULL ends the errand. */
static inline bool bt_errand_go_on(bt_errand *self, bt_errand_step *next) {
    self->next = next;
    return true;
}

/* Copies `slot`, and `file` as the first answer. Either may be NULL. */
bt_request *bt_errand_begin(bt_core *core, bt_errand_step *first, const char *slot,
                            const bt_json *file);
/* The same for one whose steps are in another part. */
bt_request *bt_errand_begin_in(bt_core *core, bt_part part, bt_errand_step *first, const char *slot,
                               const bt_json *file);
