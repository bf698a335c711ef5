/* The syntax of actions, which buttons, lines and commands share.
 *
 * An action is read into a JSON list of strings, its name and then its arguments, which the caller
 * frees. Quotes protect a space or a comma. A backslash makes the punctuation or space after it
 * plain, which is how an interpolated value fills an argument and can do nothing more. */
#pragma once

#include "base/json.h"

/* Reads `[Name(a, b)]` or `[Name]` at `*at`, and moves `*at` past it. NULL if it is malformed. */
bt_json *bt_action_read(const char **at, bt_error *error);
/* Reads a text that is nothing but such actions, into a list of them. */
bt_json *bt_action_read_all(const char *text, bt_error *error);
/* Reads the whole of a command: `Name a b`, `Name a, b` or `Name(a, b)`. */
bt_json *bt_action_read_command(const char *text, bt_error *error);

/* Reads `400ms`, `0.5s` or `0` as milliseconds. */
bool bt_read_duration(const char *text, double *milliseconds, bt_error *error);
/* Reads a whole text as a finite decimal number. */
bool bt_read_number(const char *text, double *number);
