#include "base/list.h"

void bt_list_insert(bt_list *list, bt_link *previous, bt_link *link, void *owner) {
    bt_list_remove(link);
    bt_link *next = previous ? previous->next : list->first;
    *link = (bt_link){previous, next, list, owner};
    *(previous ? &previous->next : &list->first) = link;
    *(next ? &next->previous : &list->last) = link;
}

void bt_list_append(bt_list *list, bt_link *link, void *owner) {
    bt_list_remove(link);
    bt_list_insert(list, list->last, link, owner);
}

void bt_list_remove(bt_link *link) {
    bt_list *list = link->list;
    if (!list) return;
    *(link->previous ? &link->previous->next : &list->first) = link->next;
    *(link->next ? &link->next->previous : &list->last) = link->previous;
    *link = (bt_link){0};
}

void *bt_list_take(bt_list *list) {
    void *owner = bt_owner(list->first);
    if (owner) bt_list_remove(list->first);
    return owner;
}
