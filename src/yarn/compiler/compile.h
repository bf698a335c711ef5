/* Compiles Yarn Spinner 3: start with a zeroed bt_sources, add each file, then compile. */
#pragma once

#include "yarn/program.h"

typedef struct {
    char *file, *text;
} bt_source;

/* Zeroed when empty; released with bt_sources_free(). */
typedef struct {
    BT_ARRAY(bt_source) files;
    /* After a failure, every error in the order of the source, up to a thousand. */
    BT_ARRAY(bt_error) diagnostics;
    bool speechless; /* given: the code that words a failure is not here, so it sets no error */
} bt_sources;

/* Copies a file of UTF-8. One that cannot be read becomes a diagnostic. */
void bt_sources_add(bt_sources *sources, const char *file, const uint8_t *bytes, size_t size);
void bt_sources_free(bt_sources *sources);

/* Gives a program that needs none of the arguments any more; release it with bt_program_free().
 *
 * `functions` lists the names of the host's functions. Each one's result has the type that its uses
 * imply; where they imply none, it and the variables set from it take whatever comes.
 * `variables` maps names to starting values, which replace or stand in for declarations.
 * Either may be NULL.
 *
 * Returns NULL with `invalid` or `limit`, placed at the first diagnostic and listing the rest. */
bt_program *bt_compile(bt_sources *sources, const bt_json *functions, const bt_json *variables,
                       bt_error *error);
