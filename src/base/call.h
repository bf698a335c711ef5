/* A call from the glue: a JSON list of arguments and perhaps a file's bytes in, a value or an
 * error out. */
#pragma once

#include "base/wire.h"

enum { BT_MAX_ARGUMENTS = 8 };

typedef struct {
    bt_json *list;
    bt_json *arguments[BT_MAX_ARGUMENTS]; /* NULL where none, or null, was given */
    const uint8_t *bytes;                 /* borrowed */
    size_t size;
    bt_wire *reply; /* bt_put() at most one value here, and only on success */
    bt_error error;
} bt_call;

/* Reads the arguments. `call` comes with its `reply` and `bytes`, and is otherwise zeroed. */
bool bt_call_open(bt_call *call, const char *arguments);
/* Frees the arguments. Returns the reply as a message whose code is 1 if it holds an error. */
const uint8_t *bt_call_close(bt_call *call);

/* An argument of the wrong type reads as NULL, 0 or false. */
const char *bt_arg_text(const bt_call *call, int index);
/* The same, but "" in place of NULL. */
const char *bt_arg_words(const bt_call *call, int index);
double bt_arg_number(const bt_call *call, int index);
bool bt_arg_flag(const bt_call *call, int index);
/* A handle, token or code: a whole number that a double holds exactly. */
uint64_t bt_arg_id(const bt_call *call, int index);
/* A code, a message and a cause, from `first` on. With no code there is no failure. */
bt_error bt_arg_failure(const bt_call *call, int first);
