/* The growable array. A zeroed one is empty; growing moves its items. */
#pragma once

#include "base/memory.h"

#include <assert.h>

#define BT_ARRAY(type)                                                                             \
    struct {                                                                                       \
        type *at;                                                                                  \
        uint32_t count, capacity;                                                                  \
    }

/* Makes room for `extra` more items. */
#define BT_RESERVE(array, extra)                                                                   \
    ((array).at = bt_array_grow((array).at, &(array).capacity, (size_t)(array).count + (extra),    \
                                sizeof *(array).at))

/* Appends an item, which must not itself be computed by growing the same array. */
#define BT_PUSH(array, ...)                                                                        \
    (BT_RESERVE(array, 1), (array).at[(array).count] = (__VA_ARGS__), (void)(array).count++)
#define BT_POP(array) ((array).at[(array).count = bt_last_index((array).count)])
#define BT_LAST(array) ((array).at[bt_last_index((array).count)])
#define BT_FREE(array) (free((array).at), (array).at = NULL, (array).count = (array).capacity = 0)

/* Counts `index` through the array, items appended on the way included. */
#define BT_EACH(index, array) for (uint32_t index = 0; (index) < (array).count; (index)++)

void *bt_array_grow(void *items, uint32_t *capacity, size_t wanted, size_t item_size);

static inline uint32_t bt_last_index(uint32_t count) {
    assert(count > 0);
    return count - 1;
}
