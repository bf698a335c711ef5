/* A press: the actions of one button, or of one call of a script's. Whatever they change under the
 * page in view is one step, which Back undoes. */
#pragma once

#include "player/action/run.h"

/* Whether a sequence's next action may run now. If not, the sequence has been ended, or is to be
 * polled again. */
bool bt_press_admit(bt_core *core, bt_sequence *press);
/* Comes before a change that it has admitted. Makes the press's step, unless that has been made
 * or no page is in view. */
void bt_press_step(bt_core *core, bt_sequence *press);
/* The stage, for a page that an admitted action leaves. The caller frees it. */
bt_json *bt_press_stage(bt_core *core);
/* With the core at rest: finishes the step of a press that has ended. Returns whether one had. */
bool bt_press_follow(bt_core *core);
