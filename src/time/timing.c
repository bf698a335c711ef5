#include "time/timing.h"

static void release_sleeper(bt_core *core, void *thing) {
    bt_sleeper *sleeper = thing;
    bt_list_remove(&sleeper->queued);
    BT_LIST_EACH (bt_sleeper, follower, sleeper->followers, queued)
        bt_sleep_until(core, follower, BT_AT_UPDATE);
}

bt_sleeper *bt_wait_new(bt_core *core, bt_list *owner, bool persistent) {
    bt_sleeper *wait = bt_thing_new(core, sizeof *wait, BT_WAIT, owner, release_sleeper);
    wait->thing.persistent = persistent;
    return wait;
}

bt_sleeper *bt_coroutine_new(bt_core *core, bt_actor *owner) {
    bt_sleeper *coroutine =
        bt_thing_new(core, sizeof *coroutine, BT_COROUTINE, &owner->thing.ties, release_sleeper);
    coroutine->owner = owner;
    return coroutine;
}

void bt_sleep_for(bt_core *core, bt_sleeper *sleeper, double milliseconds) {
    bt_list_remove(&sleeper->queued);
    sleeper->due = core->time + milliseconds;
    bt_link *before = core->timing->timers.last;
    while (before && ((bt_sleeper *)before->owner)->due > sleeper->due) before = before->previous;
    bt_list_insert(&core->timing->timers, before, &sleeper->queued, sleeper);
}

void bt_sleep_until(bt_core *core, bt_sleeper *sleeper, bt_frame_point point) {
    sleeper->frame = core->timing->frame;
    bt_list_append(&core->timing->at[point], &sleeper->queued, sleeper);
}

void bt_sleep_behind(bt_core *core, bt_sleeper *sleeper, bt_sleeper *leader) {
    if (leader && leader != sleeper)
        bt_list_append(&leader->followers, &sleeper->queued, sleeper);
    else
        bt_sleep_until(core, sleeper, BT_AT_UPDATE);
}

static bool resting(const bt_sleeper *sleeper) {
    return sleeper->owner && !sleeper->owner->active;
}

static void go_on(bt_core *core, void *thing, int point) {
    bt_sleeper *sleeper = thing;
    if (resting(sleeper)) {
        bt_sleep_until(core, sleeper, (bt_frame_point)point);
    } else if (sleeper->owner) {
        bt_emit_resume(core, bt_id(sleeper));
    } else {
        bt_emit_resolve(core, bt_id(sleeper), NULL);
        bt_thing_free(core, sleeper);
    }
}

void bt_sleeper_go_on(bt_core *core, bt_sleeper *sleeper) {
    bt_then(core, go_on, sleeper, BT_AT_UPDATE);
}

void bt_timers_run(bt_core *core) {
    BT_LIST_EACH (bt_sleeper, sleeper, core->timing->timers, queued) {
        if (core->paused || !bt_story_due(core, sleeper->due)) return;
        /* A coroutine runs within a frame, where it was promised to. */
        if (sleeper->owner)
            bt_sleep_until(core, sleeper, BT_AT_UPDATE);
        else
            go_on(core, sleeper, 0);
    }
}

void bt_timers_watch(bt_core *core) {
    const bt_sleeper *first = bt_owner(core->timing->timers.first);
    if (first && !core->paused && bt_story_due(core, first->due)) core->wake = core->now;
}

void bt_sleepers_run(bt_core *core, void *thing, int point) {
    (void)thing;
    BT_LIST_EACH (bt_sleeper, sleeper, core->timing->at[point], queued) {
        /* "The next frame" is not this one, even for what began before this frame's update. */
        if (resting(sleeper) || (point == BT_AT_UPDATE && sleeper->frame == core->timing->frame))
            continue;
        bt_list_remove(&sleeper->queued);
        bt_then(core, go_on, sleeper, point);
    }
}

bool bt_sleepers_want(const bt_core *core, bt_frame_point point) {
    BT_LIST_EACH (const bt_sleeper, sleeper, core->timing->at[point], queued)
        if (!resting(sleeper)) return true;
    return false;
}
