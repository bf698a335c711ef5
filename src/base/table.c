#include "base/table.h"

#include <assert.h>
#include <string.h>

/* FNV-1a. */
uint32_t bt_hash(const char *text, size_t length) {
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < length; i++) hash = (hash ^ (uint8_t)text[i]) * 16777619U;
    return hash;
}

/* The slot that holds `key`, or the empty one where it would go. */
static bt_entry *probe(const bt_table *table, const char *key) {
    assert(table->count < table->capacity); /* so there is an empty slot to stop at */
    uint32_t hash = bt_hash(key, strlen(key));
    for (uint32_t i = hash ^ (hash >> 15);; i++) {
        bt_entry *slot = &table->slots[i & (table->capacity - 1)];
        if (!slot->key || strcmp(slot->key, key) == 0) return slot;
    }
}

static void grow(bt_table *table) {
    bt_table old = *table;
    table->capacity = old.capacity ? old.capacity * 2 : 8;
    table->slots = bt_alloc(table->capacity * sizeof(bt_entry));
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.slots[i].key) *probe(table, old.slots[i].key) = old.slots[i];
    free(old.slots);
}

void *bt_table_get(const bt_table *table, const char *key) {
    return table->count ? probe(table, key)->value : NULL;
}

void bt_table_set(bt_table *table, const char *key, void *value) {
    if (table->count * 2 >= table->capacity) grow(table);
    bt_entry *slot = probe(table, key);
    if (!slot->key) table->count++;
    *slot = (bt_entry){key, value};
}

void bt_table_remove(bt_table *table, const char *key) {
    bt_entry *slot = table->count ? probe(table, key) : NULL;
    if (!slot || !slot->key) return;
    *slot = (bt_entry){0};
    table->count--;
    /* The entries that probed past this slot move up, so there are no tombstones. */
    for (uint32_t i = (uint32_t)(slot - table->slots) + 1;; i++) {
        slot = &table->slots[i & (table->capacity - 1)];
        bt_entry moved = *slot;
        if (!moved.key) return;
        *slot = (bt_entry){0};
        *probe(table, moved.key) = moved;
    }
}

void bt_table_free(bt_table *table) {
    free(table->slots);
    *table = (bt_table){0};
}
