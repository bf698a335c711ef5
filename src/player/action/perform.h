/* The actions that JavaScript asks for. */
#pragma once

#include "player/errand.h"

/* Runs bracketed actions, or else one command. NULL if the text is neither. */
bt_request *bt_perform(bt_core *core, const char *text, bool skipping, bt_error *error);
/* The same, for a call that came before this code: the errand has `text` as its slot, and
 * `skipping` as its answer. */
bt_errand_step bt_perform_errand;
/* What the menu's Title screen does: NewGame to the start scene, even if the author has replaced
 * that. */
bt_errand_step bt_title_screen_errand;
