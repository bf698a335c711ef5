/* Opening a save that has been read: the part of loading and importing that is BT_OPENING. */
#pragma once

#include "player/errand.h"

/* For both, the errand's answer is { save, text }, and the story has loaded. */

/* The step that checks the save, and restores the game from it. */
bt_errand_step bt_opening_load;
/* Makes it the errand's state, if it is safe and could be loaded. If not, sets the errand's error.
 */
bool bt_opening_verify(bt_core *core, bt_errand *self);
