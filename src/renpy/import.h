/* Makes a Butai project of a Ren'Py game. Its names begin with rpy_, and no player has any of it.
 *
 * The scripts are read as lines (lines.h), and what they define is gathered (gather.h). The story
 * is then told in Yarn (flow.h), several times over, since each telling learns what an earlier part
 * of the next needs: the variables' types, the attributes that are used, which labels run inside a
 * call, and what is on the stage at each (stage.h). The last one learns nothing, and is the
 * project. */
#pragma once

#include "base/wire.h"
#include "check/folder.h"

/* Puts an Imported, or null while some of the folder's files are wanted. `name` is for a game that
 * has none of its own. Fails for a folder with no story, and on a fault of syntax. */
bool rpy_import(bt_folder *folder, const char *name, bt_wire *wire, bt_error *error);
