/* An intrusive list: constant-time removal that keeps the order. A zeroed list is empty. */
#pragma once

#include <stddef.h>

typedef struct bt_link {
    struct bt_link *previous, *next;
    struct bt_list *list; /* NULL while it is in none */
    void *owner;
} bt_link;

typedef struct bt_list {
    bt_link *first, *last;
} bt_list;

/* Moves `link`, which stands for `owner`, to the end of `list`. */
void bt_list_append(bt_list *list, bt_link *link, void *owner);
/* The same, but just after `previous`, or first if that is NULL. */
void bt_list_insert(bt_list *list, bt_link *previous, bt_link *link, void *owner);
/* Harmless on a link that is in no list. */
void bt_list_remove(bt_link *link);
/* Removes the first link, and returns its owner; NULL if there is none. */
void *bt_list_take(bt_list *list);

static inline void *bt_owner(const bt_link *link) {
    return link ? link->owner : NULL;
}

/* Visits each owner as `type *name`. The body may remove the one that it is visiting. */
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and two names
#define BT_LIST_EACH(type, name, list, member)                                                     \
    for (type *name = bt_owner((list).first), *name##_next;                                        \
         name && (name##_next = bt_owner(name->member.next), 1); name = name##_next)
// NOLINTEND(bugprone-macro-parentheses)
