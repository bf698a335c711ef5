/* Things: whatever the glue, or a task, can name by handle.
 *
 * A thing owns its ties (timers, tweens, listeners, requests, sounds) and frees them with itself.
 * That one rule is all of a scene's clean-up. */
#pragma once

#include "core/effects.h"

enum { BT_SLOT_BITS = 24 };

typedef enum {
    BT_ANY,
    BT_SCENE,
    BT_OBJECT,
    BT_COMPONENT,
    BT_CLASS,
    BT_RESOURCE,
    BT_REQUEST,
    BT_LISTENER,
    BT_WAIT,
    BT_COROUTINE,
    BT_TWEEN,
    BT_ANIMATION,
    BT_SHEET,
    BT_CHANNEL,
    BT_TRACK,
    BT_CLAIM,
    BT_PIN,
    BT_ACTION,
    BT_REEL,
    BT_MEMORY,
    BT_BINDING,
} bt_kind;

typedef void bt_release(bt_core *core, void *thing);

/* The first member of every thing's struct. */
struct bt_thing {
    bt_handle handle;
    bt_kind kind;
    bool persistent;
    bt_link link; /* its place in the list that owns it */
    bt_list ties;
    bt_release *release; /* frees what it holds beside its ties; may be NULL */
};

/* Visits the things that a list owns as `type *name`. The body may free or move that one. */
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a name
#define BT_EACH_INSIDE(type, name, list)                                                           \
    for (type *name = bt_owner((list).first), *name##_next;                                        \
         name && (name##_next = bt_owner(((const bt_thing *)name)->link.next), 1);                 \
         name = name##_next)
// NOLINTEND(bugprone-macro-parentheses)

/* A zeroed thing of `size` bytes, at the end of `owner` if that is not NULL. */
void *bt_thing_new(bt_core *core, size_t size, bt_kind kind, bt_list *owner, bt_release *release);
/* Moves it to the end of another owner. */
void bt_thing_move(void *thing, bt_list *owner);
/* Frees it and its ties, and tells the glue to forget it. NULL is harmless. */
void bt_thing_free(bt_core *core, void *thing);
void bt_things_free(bt_core *core, bt_list *owner);
/* Frees those of one kind that are not persistent. */
void bt_things_cancel(bt_core *core, bt_list *owner, bt_kind kind);
/* Gives it a new handle, so that whatever named it before is stale. */
void bt_thing_renew(bt_core *core, void *thing);

/* NULL if the handle is stale, or names a thing of another kind. */
void *bt_find(const bt_core *core, bt_handle handle, bt_kind kind);
/* 0 for NULL. */
bt_handle bt_id(const void *thing);

static inline uint32_t bt_slot_of(bt_handle handle) {
    return (uint32_t)handle & ((1U << BT_SLOT_BITS) - 1);
}
