#include "base/list.h"

#include <assert.h>

/* Makes two links neighbours. NULL stands for the list's beginning or its end. */
static void join(bt_list *list, bt_link *before, bt_link *after) {
    if (before)
        before->next = after;
    else
        list->first = after;
    if (after)
        after->previous = before;
    else
        list->last = before;
}

void bt_list_insert(bt_list *list, bt_link *previous, bt_link *link, void *owner) {
    assert(!previous || (previous->list == list && previous != link));
    bt_list_remove(link);
    bt_link *next = previous ? previous->next : list->first;
    *link = (bt_link){.list = list, .owner = owner};
    join(list, previous, link);
    join(list, link, next);
}

void bt_list_append(bt_list *list, bt_link *link, void *owner) {
    bt_list_remove(link);
    bt_list_insert(list, list->last, link, owner);
}

void bt_list_remove(bt_link *link) {
    if (!link->list) return;
    join(link->list, link->previous, link->next);
    *link = (bt_link){0};
}

void *bt_list_take(bt_list *list) {
    void *owner = bt_owner(list->first);
    if (owner) bt_list_remove(list->first);
    return owner;
}
