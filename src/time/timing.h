/* What waits on story time and on frames: waits and coroutines. */
#pragma once

#include "object/world.h"

/* The points of a frame at which something can go on. */
typedef enum { BT_AT_FIXED, BT_AT_UPDATE, BT_AT_END, BT_FRAME_POINTS } bt_frame_point;

/* A wait, which resolves a promise, or a coroutine, which is resumed. */
typedef struct {
    bt_thing thing;
    bt_link queued;
    double due;
    uint32_t frame;    /* in which it began to wait for a frame */
    bt_actor *owner;   /* a coroutine's component */
    bt_list followers; /* coroutines that yielded this one */
} bt_sleeper;

typedef struct bt_timing {
    bt_list timers; /* by ascending `due` */
    bt_list at[BT_FRAME_POINTS];
    bt_list tweens;
    uint32_t frame;     /* counts them */
    double last_frame;  /* story time */
    double unsimulated; /* milliseconds that the fixed steps are behind */
    double dt;          /* of this frame, in seconds */
    bool physics;       /* the slot is filled */
    bool running;       /* frames were wanted when last asked */
} bt_timing;

/* A tie of `owner` that sleeps nowhere yet. */
bt_sleeper *bt_wait_new(bt_core *core, bt_list *owner, bool persistent);
bt_sleeper *bt_coroutine_new(bt_core *core, bt_actor *owner);

/* Runs a coroutine's first stretch now, or when its component is enabled. */
void bt_sleeper_go_on(bt_core *core, bt_sleeper *sleeper);
void bt_sleep_for(bt_core *core, bt_sleeper *sleeper, double milliseconds);
void bt_sleep_until(bt_core *core, bt_sleeper *sleeper, bt_frame_point point);
/* Until `leader` ends; until the next frame if it has (NULL). */
void bt_sleep_behind(bt_core *core, bt_sleeper *sleeper, bt_sleeper *leader);

/* Ends the timers that are due. Only a timer's or a frame's own callback may call this: were it
 * done after any call, a loop of wait(0) would never let the browser paint. */
void bt_timers_run(bt_core *core);
/* Asks to be woken for the first timer. */
void bt_timers_watch(bt_core *core);

/* The task that lets go on whatever waits for a bt_frame_point. */
bt_work bt_sleepers_run;
/* Whether anything that is active waits for that point. */
bool bt_sleepers_want(const bt_core *core, bt_frame_point point);
