/* Cuts a whole program into chapters, and writes them as format.h describes. */
#pragma once

#include "yarn/expression/expression.h"
#include "yarn/walk.h"

typedef struct {
    const char *opening; /* the title that chapter 0 begins with; if there is none, the first */
    uint32_t size;       /* how many statements fill that chapter */
    bool probed;         /* has_any_content() may be asked, and cannot wait: no group is left out */
    const bt_table *expressions; /* each bt_expression of the scenes by its key, or NULL */
} bt_cutting;

typedef struct {
    const bt_program *program; /* borrowed */
    const bt_table *expressions;
    uint32_t count;
    uint32_t *chapters; /* that of each title; the caller frees it */
    /* From compiler/revise.h, or NULL. Its titles go in chapter 0, in place of their old selves. */
    const bt_program *revision;
} bt_cut;

/* Titles stay in the order of the source, which is mostly that of reading. Each chapter is longer
 * than the last, so that the first comes quickly and a long story still has few files. */
bt_cut bt_cut_program(const bt_program *program, bt_cutting cutting);

/* Appends every statement of a chapter. */
void bt_cut_walk(const bt_cut *cut, uint32_t chapter, bt_walk *walk);

/* Puts the members `numbers` and `words` of an open map. */
void bt_cut_put(const bt_cut *cut, uint32_t chapter, bt_wire *wire);
