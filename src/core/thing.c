#include "core/thing.h"

enum { LAST_GENERATION = (1 << (53 - BT_SLOT_BITS)) - 1 };

static void take_slot(bt_core *core, bt_thing *thing) {
    if (!core->slots.count) BT_PUSH(core->slots, (bt_handle_slot){0}); /* so that no handle is 0 */
    uint32_t index = core->free_slot;
    if (!index) {
        index = core->slots.count;
        if (index >> BT_SLOT_BITS) __builtin_trap();
        BT_PUSH(core->slots, (bt_handle_slot){0});
    }
    bt_handle_slot *slot = &core->slots.at[index];
    core->free_slot = slot->next_free;
    slot->thing = thing;
    thing->handle = (bt_handle)slot->generation << BT_SLOT_BITS | index;
}

static void vacate_slot(bt_core *core, const bt_thing *thing) {
    uint32_t index = bt_slot_of(thing->handle);
    bt_handle_slot *slot = &core->slots.at[index];
    slot->thing = NULL;
    if (slot->generation++ == LAST_GENERATION) return; /* retired, so that it never wraps */
    slot->next_free = core->free_slot;
    core->free_slot = index;
}

void *bt_thing_new(bt_core *core, size_t size, bt_kind kind, bt_list *owner, bt_release *release) {
    bt_thing *thing = bt_alloc(size);
    thing->kind = kind;
    thing->release = release;
    take_slot(core, thing);
    if (owner) bt_thing_move(thing, owner);
    return thing;
}

void bt_thing_move(void *thing, bt_list *owner) {
    bt_list_append(owner, &((bt_thing *)thing)->link, thing);
}

void bt_thing_free(bt_core *core, void *thing) {
    bt_thing *self = thing;
    if (!self) return;
    vacate_slot(core, self);
    bt_list_remove(&self->link);
    bt_things_free(core, &self->ties);
    if (self->release) self->release(core, self);
    bt_emit_forget(core, self->handle);
    free(self);
}

void bt_things_free(bt_core *core, bt_list *owner) {
    while (owner->first) bt_thing_free(core, bt_list_take(owner));
}

void bt_things_cancel(bt_core *core, bt_list *owner, bt_kind kind) {
    BT_EACH_INSIDE (bt_thing, thing, *owner)
        if (thing->kind == kind && !thing->persistent) bt_thing_free(core, thing);
}

void bt_thing_renew(bt_core *core, void *thing) {
    vacate_slot(core, thing);
    take_slot(core, thing);
}

void *bt_find(const bt_core *core, bt_handle handle, bt_kind kind) {
    uint32_t index = bt_slot_of(handle);
    bt_thing *thing = index < core->slots.count ? core->slots.at[index].thing : NULL;
    return thing && thing->handle == handle && (!kind || thing->kind == kind) ? thing : NULL;
}

bt_handle bt_id(const void *thing) {
    return thing ? ((const bt_thing *)thing)->handle : 0;
}
