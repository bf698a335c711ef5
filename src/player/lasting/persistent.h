/* The variables of the project's key `persistent`. The machine leaves them out of its saves, its
 * journal and its resets. Here they are stored as they change, and taken back from storage. */
#pragma once

#include "core/core.h"
#include "yarn/program.h"

/* The variable of a name in that list. NULL, with the mend, if it is unknown or smart. */
const bt_variable *bt_persistent_find(const bt_program *program, const char *name, bt_error *error);

/* Tells the machine which they are, and reports each name that cannot be one. */
void bt_persistent_mark(bt_core *core);
/* Stores a variable that has been written, if it is one of them and its value is new. */
void bt_persistent_store(bt_core *core, const char *name);
/* Takes in the records that the glue has given. Returns whether a variable has changed. */
bool bt_persistent_recall(bt_core *core);

/* These two merge values from elsewhere. Of two values the one that is further from the declared
 * one stays, so nothing is undone: a flag stays raised, and a count never falls. */

/* The `variables` of a save, which has any of these only if they were not yet persistent. */
void bt_persistent_inherit(bt_core *core, const bt_json *variables);
/* A sound record from an export. */
void bt_persistent_import(bt_core *core, const bt_json *record);
