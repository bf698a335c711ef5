#include "check/links.h"

#include <string.h>

typedef BT_ARRAY(uint32_t) points;

bt_links bt_links_new(uint32_t count) {
    size_t size = count * sizeof(uint32_t);
    bt_links links = {.points = count, .first = {bt_alloc(size), bt_alloc(size)}};
    BT_PUSH(links.arrows, (bt_arrow){0});
    return links;
}

void bt_links_add(bt_links *links, uint32_t from, uint32_t to) {
    assert(from < links->points && to < links->points);
    uint32_t *out = &links->first[BT_FORWARD][from], *in = &links->first[BT_BACKWARD][to];
    BT_PUSH(links->arrows, (bt_arrow){{to, from}, {*out, *in}});
    *out = *in = links->arrows.count - 1;
}

void bt_links_free(bt_links *links) {
    free(links->first[BT_FORWARD]);
    free(links->first[BT_BACKWARD]);
    BT_FREE(links->arrows);
}

/* Adds to `found`, and marks, each point that is not yet marked and that those lead to. */
static void gather(const bt_links *links, bt_direction way, bool *marks, points *found) {
    const bt_arrow *arrows = links->arrows.at;
    BT_EACH (i, *found)
        for (uint32_t at = links->first[way][found->at[i]]; at; at = arrows[at].next[way]) {
            uint32_t to = arrows[at].to[way];
            if (!marks[to]) BT_PUSH(*found, to);
            marks[to] = true;
        }
}

void bt_links_spread(const bt_links *links, bt_direction way, bool *marks) {
    points found = {0};
    for (uint32_t i = 0; i < links->points; i++)
        if (marks[i]) BT_PUSH(found, i);
    gather(links, way, marks, &found);
    BT_FREE(found);
}

/* Every point, in the order that a depth-first search is done with them. */
static points finishing_order(const bt_links *links) {
    points order = {0}, trail = {0};
    bool *met = bt_alloc(links->points * sizeof *met);
    uint32_t *untried = bt_alloc(links->points * sizeof *untried);
    memcpy(untried, links->first[BT_FORWARD], links->points * sizeof *untried);
    for (uint32_t start = 0; start < links->points; start++) {
        if (!met[start]) BT_PUSH(trail, start);
        met[start] = true;
        while (trail.count) {
            uint32_t at = BT_LAST(trail);
            if (!untried[at]) {
                BT_PUSH(order, BT_POP(trail));
                continue;
            }
            const bt_arrow *arrow = &links->arrows.at[untried[at]];
            untried[at] = arrow->next[BT_FORWARD];
            if (!met[arrow->to[BT_FORWARD]]) BT_PUSH(trail, arrow->to[BT_FORWARD]);
            met[arrow->to[BT_FORWARD]] = true;
        }
    }
    free(met);
    free(untried);
    BT_FREE(trail);
    return order;
}

/* Kosaraju's algorithm. */
uint32_t *bt_links_circles(const bt_links *links) {
    uint32_t *circles = bt_alloc(links->points * sizeof *circles);
    bool *taken = bt_alloc(links->points * sizeof *taken);
    points order = finishing_order(links), circle = {0};
    while (order.count) {
        uint32_t first = BT_POP(order);
        if (taken[first]) continue;
        taken[first] = true;
        circle.count = 0;
        BT_PUSH(circle, first);
        gather(links, BT_BACKWARD, taken, &circle);
        BT_EACH (i, circle) circles[circle.at[i]] = first;
    }
    free(taken);
    BT_FREE(order);
    BT_FREE(circle);
    return circles;
}
