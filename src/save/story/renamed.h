/* The project's `renamed`, applied to a state.
 *
 * Its entries are a log: each applies in its turn, so a name may be moved on twice, or moved into
 * one that has just been left. A save notes the old names that the log had when it was written, and
 * those entries pass it by. So the story may use an old name again. */
#pragma once

#include "save/state.h"

typedef enum {
    BT_RENAMES_SCENES,
    BT_RENAMES_FILES,
    BT_RENAMES_NODES,
    BT_RENAMES_VARIABLES,
    BT_RENAME_KINDS
} bt_rename_kind;

typedef struct {
    const bt_json *log;      /* of the shape of `renamed`; may be NULL */
    const bt_json *followed; /* from bt_renames_followed(); may be NULL */
} bt_renames;

/* The key in `renamed` of a kind's entries. */
const char *bt_rename_key(bt_rename_kind kind);
/* What a save of a project with this log notes. The caller frees it. NULL for no log. */
bt_json *bt_renames_followed(const bt_json *log);

/* What a name has become, through the entries that have not been followed. Borrowed. */
const char *bt_renames_follow(const bt_renames *renames, bt_rename_kind kind, const char *name);
/* For a name that names nothing: where its chain ends, in whatever order that was written. NULL if
 * it has no entry, or they go in a circle. */
const char *bt_renames_end(const bt_json *log, bt_rename_kind kind, const char *name);

/* Rewrites the names in a save, or in its section "story" alone, by the project's log. `story` is
 * that section, and may be NULL. */
void bt_renames_catch_up(bt_core *core, bt_json *state, bt_json *story);
/* Rewrites the name of one scene or file in a state. With NULL for the new `name`, a picture is
 * taken off its object, and a scene out of the lists that have it. Returns whether it was there. */
bool bt_renames_replace(bt_core *core, bt_json *state, bt_rename_kind kind, const char *old,
                        const char *name);

/* What a seen id has become, which the caller frees. A file is seen by its path, and a line with no
 * tag has its node's title in its id. NULL, or the same id, if there is no entry for it. */
char *bt_renamed_id(const bt_core *core, const char *id);
