/* The syntax of actions, which buttons, lines and commands share.
 *
 * Quotes protect a space or a comma. A backslash makes the punctuation or space after it plain,
 * which is how an interpolated value fills an argument and can do nothing more. */
#pragma once

#include "base/json.h"

/* Goes before an interpolated value, and is left out of the argument. It makes an empty value an
 * argument, and keeps any value from being a parameter's name. No UTF-8 has this byte. */
#define BT_VALUE_MARK '\xFF'

typedef struct {
    char *text; /* the whole of it, as an author's action gets it */
    /* If it begins, unquoted and in the source, with a word and `=`: its two sides. Else NULL. */
    char *name, *value;
} bt_argument;

/* Zeroed is no action. Owns its texts; released with bt_action_free(). */
typedef struct {
    char *name;
    BT_ARRAY(bt_argument) arguments;
    /* Of `[Set($variable, expression)]`: all that is between its parentheses, as typed. Else NULL.
     */
    char *raw;
    bool
        of_tags; /* it is the built-in Show that a line's tags stand for, and only changes a look */
} bt_action;

typedef BT_ARRAY(bt_action) bt_actions;

/* If what these three read is malformed, they return false and leave nothing to free. */

/* Reads `[Name(a, b)]` or `[Name]` at `*at`, and moves `*at` past it. */
bool bt_action_read(const char **at, bt_action *action, bt_error *error);
/* Reads the whole of a command: `Name a b`, `Name a, b` or `Name(a, b)`. */
bool bt_action_read_command(const char *text, bt_action *action, bt_error *error);
/* Reads a text that is nothing but bracketed actions. */
bool bt_actions_read(const char *text, bt_actions *actions, bt_error *error);

/* Whether a byte is anywhere in its name or its arguments. */
bool bt_action_holds(const bt_action *action, char byte);
/* Its name and then its arguments, as a list of strings that the caller frees. */
bt_json *bt_action_words(const bt_action *action);

bt_action bt_action_copy(const bt_action *action);
void bt_action_free(bt_action *action);
void bt_actions_free(bt_actions *actions);
