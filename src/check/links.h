/* Numbered points and one-way links, for the questions that must be answered for all at once. */
#pragma once

#include "base/array.h"

typedef enum { BT_FORWARD, BT_BACKWARD } bt_direction;

/* Both members are by direction. */
typedef struct {
    uint32_t to[2];
    uint32_t next[2]; /* the next link out of the same point, or 0 */
} bt_arrow;

typedef struct {
    uint32_t points;
    uint32_t *first[2];        /* by direction and by point: its first link, or 0 */
    BT_ARRAY(bt_arrow) arrows; /* from 1 */
} bt_links;

bt_links bt_links_new(uint32_t count);
void bt_links_add(bt_links *links, uint32_t from, uint32_t to);
void bt_links_free(bt_links *links);

/* Marks each point that the links lead to from a marked one. */
void bt_links_spread(const bt_links *links, bt_direction way, bool *marks);
/* A number for each point, which two share if each leads to the other. The caller frees them. */
uint32_t *bt_links_circles(const bt_links *links);
