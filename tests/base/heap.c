#include "heap/heap.h"

#include <criterion/criterion.h>
#include <stdint.h>
#include <string.h>

enum { STEP = 4096, SLOTS = 200 };

static _Alignas(8) char memory[1 << 21];
static bt_heap heap;
static size_t used;

/* As malloc() does: extends the heap until the request fits. */
static char *take(size_t size) {
    char *taken;
    while (!(taken = bt_heap_take(&heap, size))) {
        cr_assert_leq(used + STEP, sizeof memory);
        bt_heap_extend(&heap, memory + used, memory + used + STEP);
        used += STEP;
    }
    return taken;
}

static bool holds_only(const char *at, size_t size, char byte) {
    while (size--)
        if (*at++ != byte) return false;
    return true;
}

Test(heap, blocks_never_overlap_and_join_into_one_when_all_are_given_back) {
    char *blocks[SLOTS] = {0};
    for (uint32_t step = 0, random = 1; step < 50000; step++) {
        random = random * 1664525 + 1013904223;
        uint32_t i = (random >> 8) % SLOTS;
        size_t size = (random >> 16) % (1U << step % 14);
        if (blocks[i] && !holds_only(blocks[i], bt_heap_room(blocks[i]), (char)i))
            cr_assert_fail("overwritten by step %u", step);
        if (blocks[i]) bt_heap_give(&heap, blocks[i]);
        blocks[i] = take(size);
        if ((uintptr_t)blocks[i] % 8 || bt_heap_room(blocks[i]) < size)
            cr_assert_fail("misshapen at step %u", step);
        memset(blocks[i], (char)i, bt_heap_room(blocks[i]));
    }
    cr_expect_lt(used, 400 << 10, "%zu bytes, for about 120 KB in use", used);

    for (int i = 0; i < SLOTS; i++) bt_heap_give(&heap, blocks[i]);
    cr_expect_not_null(bt_heap_take(&heap, used - BT_HEAP_OVERHEAD));
}

Test(heap, one_extension_by_the_size_and_the_overhead_is_enough) {
    for (size_t size = 0; size < 200; size++) {
        size_t more = (size + BT_HEAP_OVERHEAD + 7) / 8 * 8;
        heap = (bt_heap){0};
        cr_assert_null(bt_heap_take(&heap, size));
        bt_heap_extend(&heap, memory, memory + more);
        cr_assert_not_null(bt_heap_take(&heap, size), "%zu", size);
    }
}
