/* The end of a change of language: reading its string table, and taking that up. It is BT_TABLES.
 */
#pragma once

#include "load/late.h"

typedef struct {
    bt_request request;
    char *locale;
    bt_bundle table; /* its first file, and then all; empty for a language that has none */
    bt_handle words; /* the question to the glue */
    double deadline; /* for its fonts */
    bool chosen;
    bool adopted; /* it is in use, and has yet to be told of */
} bt_language_change;

/* Moves it on, as a request's poll does. A failure is left in `table.error`. */
bool bt_language_change_poll(bt_core *core, bt_language_change *self);
