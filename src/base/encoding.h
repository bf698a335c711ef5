/* Reads a text file however it was saved. */
#pragma once

#include "base/error.h"

/* Gives terminated UTF-8 with \n line ends, released with free(). Takes UTF-8 and UTF-16, with or
 * without a byte-order mark, and reads bytes that are neither as Windows-1252. Returns NULL, with
 * an error that names `file`, past BT_MAX_FILE or for a file that is not text. */
char *bt_decode(const char *file, const uint8_t *bytes, size_t size, bt_error *error);

/* The line and the column, both from 1 and in characters, at which `at` lies in `text`. */
void bt_position(const char *text, const char *at, uint32_t *line, uint32_t *column);
