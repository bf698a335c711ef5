/* The string table: a hash map from text to a pointer. A zeroed one is empty. */
#pragma once

#include "base/memory.h"

typedef struct {
    const char *key; /* borrowed; NULL in an empty slot */
    void *value;
} bt_entry;

typedef struct {
    bt_entry *slots;
    uint32_t count, capacity;
} bt_table;

uint32_t bt_hash(const char *text, size_t length);

/* The value under `key`, or NULL. */
void *bt_table_get(const bt_table *table, const char *key);
/* Adds or replaces. `key` must outlive its entry. */
void bt_table_set(bt_table *table, const char *key, void *value);
void bt_table_remove(bt_table *table, const char *key);
/* Frees the slots, but neither keys nor values. */
void bt_table_free(bt_table *table);
