#include "core/core.h"

#include <string.h>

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

const char *bt_translated(const bt_core *core, const char *kind, const char *words) {
    if (!core->words) return words;
    const char *start = words, *end = words + strlen(words);
    while (bt_is_space(*start)) start++;
    while (end > start && bt_is_space(end[-1])) end--;
    char *id = bt_format("%s%.*s", kind, (int)(end - start), start);
    const char *row = bt_table_get(core->words, id);
    free(id);
    return row ? row : words;
}
