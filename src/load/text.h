/* The text files that another module reads: a story's source, and string tables. */
#pragma once

#include "core/request.h"

/* Resolves to the handle under which the glue has the file's bytes. It has no deadline, as nothing
 * can stand in for the file. */
bt_request *bt_load_text(bt_core *core, const char *path);
