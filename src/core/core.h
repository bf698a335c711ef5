/* The state of one manager, and the clock and the outbox that every subject shares.
 *
 * The core does no I/O and calls no JavaScript. Calls change its state and queue messages, which
 * the glue then pulls (host/host.h). The subjects build on each other in this order:
 *
 *   base < core < file < load < object < time < view, sound < scene < save < player < host
 */
#pragma once

#include "base/list.h"
#include "base/wire.h"

typedef struct bt_core bt_core;
typedef struct bt_thing bt_thing;

/* A slot and its generation, in the 53 bits that JavaScript holds exactly. 0 is none. */
typedef uint64_t bt_handle;

typedef struct {
    bt_thing *thing;
    uint32_t generation, next_free;
} bt_handle_slot;

typedef void bt_work(bt_core *core, void *thing, int detail);

typedef struct {
    bt_work *work;
    bt_handle handle;
    int detail;
} bt_task;

struct bt_core {
    BT_ARRAY(bt_handle_slot) slots;
    uint32_t free_slot;

    BT_ARRAY(bt_task) agenda;
    uint32_t sealed; /* tasks below this index are in running order */

    bt_wire effects;
    bt_wire events; /* held back until no hook is under way */

    double now;  /* real time, in milliseconds */
    double time; /* story time, which stops while `hidden` or `paused` */
    double wake; /* the real time by which something asked to be looked at again */
    bool hidden, reduced_motion;
    bool paused; /* for any of these causes: */
    bool pause_asked, in_menu;
    uint32_t suspensions; /* while there are any, there is no frame and no sound either */
    /* An object's words in the player's language, borrowed. NULL while that is the source's. */
    const char *(*translate)(const bt_core *core, const char *words);

    bt_list ties;     /* what belongs to the manager and to no scene */
    bt_list fleeting; /* the same, but a load or a step back ends it */
    bt_list requests; /* those under way, oldest first */

    /* Each subject's own state, defined in its header. */
    struct bt_loader *loader;
    struct bt_world *world;
    struct bt_timing *timing;
    struct bt_mixer *mixer;
    struct bt_stage *stage;
    struct bt_director *director; /* NULL in a module with no story */
    struct bt_saver *saver;
    struct bt_player *player;
};

/* Moves the clock. It never runs backwards. */
void bt_set_clock(bt_core *core, double now);
/* Whether a real time has come. If it has not, the core asks to be woken then. */
bool bt_due(bt_core *core, double when);
/* The same for story time. */
bool bt_story_due(bt_core *core, double when);
