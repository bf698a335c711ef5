/* Imports a Ren'Py script, in a game of 1280 x 720 that has some pictures and sounds. */
#pragma once

#include "base/json.h"

/* Gives the importer's answer, which the caller frees, or NULL with an error. Its Yarn must
 * compile, and its statements add up. */
bt_json *import_script(const uint8_t *script, size_t size, bt_error *error);
/* One of the answer's files, or NULL. */
const bt_json *imported_file(const bt_json *imported, const char *path);
