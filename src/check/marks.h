/* Narrows a place in a line of Yarn to the bracket, and then to the word, that is at fault. */
#pragma once

#include "base/text.h"

/* A stretch of one line. With no `at` it is only a column, and cannot be narrowed. */
typedef struct {
    const char *at, *end;
    uint32_t column; /* of `at` */
} bt_stretch;

/* What is left of a stretch from a place in it. */
bt_stretch bt_stretch_from(bt_stretch stretch, const char *at);
/* The next tag or action of that name, which `rest` then passes. All of `rest` if it has none. */
bt_stretch bt_stretch_bracket(bt_stretch *rest, const char *name);
/* The column of the word that a message quotes, whole or as a part of a path; else its own. */
uint32_t bt_stretch_blame(bt_stretch stretch, const char *message);
