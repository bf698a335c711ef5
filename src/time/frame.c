#include "time/frame.h"

#include "object/actor.h"
#include "object/lifecycle.h"
#include "time/timing.h"
#include "time/tween.h"

#define FIXED_STEP (1000.0 / 60)
/* After a stall the game slows down, rather than working ever harder to catch up. */
#define LONGEST_FRAME (6 * FIXED_STEP)

static double dt_for(const bt_core *core, int hook) {
    return hook == BT_ON_FIXED_UPDATE ? FIXED_STEP / 1000 : core->timing->dt;
}

static void update_natives(bt_core *core, void *thing, int hook) {
    (void)thing;
    const bt_roster *roster = &core->world->native[hook];
    BT_EACH (i, roster->due)
        if (roster->due.at[i])
            bt_actor_call(core, roster->members.at[i], (bt_hook)hook, dt_for(core, hook));
}

/* The glue walks the roster in wasm memory, so the boundary is crossed once for all of them. */
static void update_scripts(bt_core *core, void *thing, int hook) {
    (void)thing;
    const bt_roster *roster = &core->world->scripted[hook];
    if (roster->active) bt_emit_update(core, (bt_hook)hook, roster->due.count, dt_for(core, hook));
}

static void update(bt_core *core, bt_hook hook) {
    bt_then(core, update_natives, NULL, (int)hook);
    bt_then(core, update_scripts, NULL, (int)hook);
}

static void fixed_step(bt_core *core, void *thing, int detail) {
    (void)thing;
    (void)detail;
    if (core->paused) return;
    update(core, BT_ON_FIXED_UPDATE);
    bt_then(core, bt_sleepers_run, NULL, BT_AT_FIXED);
    if (core->timing->physics) bt_emit_physics(core, FIXED_STEP / 1000);
}

void bt_frame(bt_core *core) {
    bt_timing *timing = core->timing;
    double elapsed = core->time - timing->last_frame;
    if (elapsed > LONGEST_FRAME) elapsed = LONGEST_FRAME;
    timing->last_frame = core->time;
    timing->dt = elapsed / 1000;
    timing->unsimulated += elapsed;
    bt_timers_run(core);
    timing->frame++;

    for (bt_hook hook = 0; hook <= BT_ON_LATE_UPDATE; hook++) {
        bt_roster_compact(&core->world->scripted[hook], hook);
        bt_roster_compact(&core->world->native[hook], hook);
    }
    bt_start_newcomers(core);
    /* The slack keeps a 60 Hz screen, whose timestamps are rounded, at one step a frame. */
    while (timing->unsimulated > FIXED_STEP - 0.5) {
        timing->unsimulated -= FIXED_STEP;
        bt_then(core, fixed_step, NULL, 0);
    }
    bt_then(core, bt_tweens_run, NULL, 0);
    update(core, BT_ON_UPDATE);
    bt_then(core, bt_sleepers_run, NULL, BT_AT_UPDATE);
    update(core, BT_ON_LATE_UPDATE);
    bt_then(core, bt_sleepers_run, NULL, BT_AT_END);
}

static bool anyone_has(const bt_world *world, bt_hook hook) {
    return world->scripted[hook].active || world->native[hook].active;
}

bool bt_frame_wanted(bt_core *core) {
    const bt_world *world = core->world;
    bt_timing *timing = core->timing;
    bool fixed = timing->physics || anyone_has(world, BT_ON_FIXED_UPDATE) ||
                 bt_sleepers_want(core, BT_AT_FIXED);
    bool wanted = bt_tweens_want_frames(core) || (fixed && !core->paused) ||
                  world->unstarted.first || world->arrivals.first ||
                  anyone_has(world, BT_ON_UPDATE) || anyone_has(world, BT_ON_LATE_UPDATE) ||
                  bt_sleepers_want(core, BT_AT_UPDATE) || bt_sleepers_want(core, BT_AT_END);
    wanted &= !core->suspensions;
    if (!timing->running) timing->last_frame = core->time; /* a rest is not a long frame */
    timing->running = wanted;
    return wanted;
}
