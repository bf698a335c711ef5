/* A script as a tree of logical lines. One of those goes on while a string or a bracket is open. */
#pragma once

#include "base/error.h"
#include "renpy/pool.h"

typedef struct rpy_line {
    const char *file;
    uint32_t number, indent;
    const char *text;     /* without its comments */
    const char *source;   /* where it begins in the file's text */
    uint32_t length;      /* and its bytes there */
    const char *comments; /* those above it and within it, one to a line and with no #; or "" */
    bool is_spaced;       /* an empty line comes before it */
    struct rpy_line *block, *next;
    uint32_t counted, left; /* the last telling that did so */
} rpy_line;

/* Gives the first line. The last is always an empty one, which has the comments at the end. Gives
 * NULL after an error. It borrows `file` and `text`. */
rpy_line *rpy_read_lines(bt_arena *arena, const char *file, const char *text, bt_error *error);

/* The length of the string that begins at a quote, with its quotes; 0 if it never ends. */
size_t rpy_string_length(const char *quote);
