#include "base/array.h"

#include <assert.h>

void *bt_array_grow(void *items, uint32_t *capacity, size_t wanted, size_t item_size) {
    assert(items || !*capacity);
    if (items && wanted <= *capacity) return items;
    uint64_t grown = (uint64_t)wanted + wanted / 2 + 4;
    if (grown * item_size > INT32_MAX) __builtin_trap();
    *capacity = (uint32_t)grown;
    return bt_resize(items, (size_t)grown * item_size);
}
