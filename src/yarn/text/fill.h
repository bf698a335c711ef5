/* Puts a cue's values into its text. */
#pragma once

#include "action/syntax.h"
#include "yarn/machine/machine.h"

/* The value that a {0} at `*at` stands for, moving past it; else NULL. */
const bt_value *bt_read_placeholder(const bt_cue *cue, const char **at);
/* Appends the one character, escape or value at `at`. Returns what follows it. */
const char *bt_fill_one(bt_text *text, const bt_cue *cue, const char *at);
/* Reads the action at `*at` and moves past it; or, for a command, reads the whole. Each value stays
 * inside its argument, whatever it holds. False if it is malformed. */
bool bt_fill_action(const bt_cue *cue, const char **at, bt_action *action, bt_error *error);
