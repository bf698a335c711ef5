#include "base/list.h"

void bt_list_append(bt_list *list, bt_link *link, void *owner) {
    bt_list_remove(link);
    *link = (bt_link){.previous = list->last, .list = list, .owner = owner};
    *(list->last ? &list->last->next : &list->first) = link;
    list->last = link;
}

void bt_list_remove(bt_link *link) {
    bt_list *list = link->list;
    if (!list) return;
    *(link->previous ? &link->previous->next : &list->first) = link->next;
    *(link->next ? &link->next->previous : &list->last) = link->previous;
    *link = (bt_link){0};
}
