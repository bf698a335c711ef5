#include "core/core.h"

static bool story_runs(const bt_core *core) {
    return !core->hidden && !core->paused;
}

void bt_set_clock(bt_core *core, double now) {
    if (!(now > core->now)) return;
    if (story_runs(core)) core->time += now - core->now;
    core->now = now;
}

bool bt_due(bt_core *core, double when) {
    if (core->now >= when) return true;
    if (when < core->wake) core->wake = when;
    return false;
}

bool bt_story_due(bt_core *core, double when) {
    /* The slack keeps rounding from asking for a wake-up that is no later than now. */
    if (core->time + 1e-3 >= when) return true;
    if (story_runs(core)) bt_due(core, core->now + (when - core->time));
    return false;
}
