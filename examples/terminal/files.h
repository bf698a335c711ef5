/* Whole files, in and out. On failure errno says why. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Gives the bytes, for free(); or NULL. */
char *read_file(const char *path, size_t *size);
/* Replaces the file only once all of the text is written, so a full disk loses no older save. */
bool write_file(const char *path, const char *text);
