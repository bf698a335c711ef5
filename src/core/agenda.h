/* The agenda: a call stack made of data.
 *
 * No C frame may be live while a hook runs, so work that has hooks in the middle of it is written
 * as tasks. Tasks run in the order in which they were added, and those that a task or a hook adds
 * run before the rest, as nested calls would. A task whose thing has gone is dropped, which is why
 * a hook may remove anything. */
#pragma once

#include "core/thing.h"

/* Adds `work(core, thing, detail)`. `thing` may be NULL. */
void bt_then(bt_core *core, bt_work *work, const void *thing, int detail);

/* How many tasks are waiting. A call notes this first, and runs only the tasks above it. */
uint32_t bt_agenda_depth(bt_core *core);
/* Runs the next task above `floor`. False when there is none. */
bool bt_agenda_step(bt_core *core, uint32_t floor);
