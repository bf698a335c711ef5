/* A whole save, as docs/saves.md describes it. The glue adds what only it knows: the stage, the
 * scripts' state, the time and the thumbnail. */
#pragma once

#include "director/director.h"

enum { BT_SAVE_VERSION = 1 };

/* Writes a map of `format`, `version`, `game`, `caption`, `story` and `dialogue`. */
void bt_save_put(bt_director *director, const char *game, bt_wire *wire);

/* Of a save's JSON without its `checksum`, written with no spaces. */
uint32_t bt_save_checksum(const char *text);

typedef struct {
    const bt_json *json;
    const char *text; /* what its checksum covers */
    const char *game; /* the id that it must have */
    bool imported;    /* it may be a stranger's */
} bt_save_file;

/* Whether the save is whole, is of this game and this version or an earlier one, and has a place in
 * this story. Changes nothing. Fails with `invalid`, or `not-found` if its node has gone. */
bool bt_save_check(const bt_director *director, bt_save_file save, bt_error *error);
/* Replaces the story's state and the history with those of a save that has passed its check. */
bool bt_save_load(bt_director *director, const bt_json *save, bt_error *error);
