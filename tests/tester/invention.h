/* A small project from a seed, with all that the tester has to merge or tell apart. */
#pragma once

#include "base/text.h"

/* A count of visits is compared with no number as great as this. */
enum { MOST_VISITS = 3 };

/* The first line of each node begins with N, and the two lines of each group with G. */
typedef struct {
    bt_text yarn, scenes[2];
    bool has_switch; /* a button that can be pressed at any line */
    const char *files[12];
} invention;

void invent(invention *self, uint32_t seed);
void invention_free(invention *self);
