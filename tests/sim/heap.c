#include "sim/heap.h"

#include "base/list.h"
#include "support/require.h"

#include <string.h>

sim_heap heap;

typedef struct {
    _Alignas(max_align_t) bt_link link;
    size_t size;
    bool of_core;
} block;

static bt_list blocks;

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void *__real_malloc(size_t size);
void __real_free(void *memory);

static bool fits(size_t size) {
    return heap.core_used + size <= heap.ceiling;
}

bool __wrap_bt_has_room(size_t size) {
    heap.refusals += !fits(size);
    return fits(size);
}

void *__wrap_malloc(size_t size) {
    bool of_core = heap.in_core && *heap.in_core;
    REQUIRE(!heap.failed, "an allocation failed, and the core went on");
    if (of_core && heap.countdown && !--heap.countdown) return heap.failed = true, NULL;
    REQUIRE(!of_core || fits(size), "memory ran out, and nothing had asked for room first");
    block *made = __real_malloc(sizeof *made + size);
    *made = (block){.size = size, .of_core = of_core};
    bt_list_append(&blocks, &made->link, made);
    heap.used += size;
    heap.core_used += of_core ? size : 0;
    return made + 1;
}

void __wrap_free(void *memory) {
    if (!memory) return;
    block *old = (block *)memory - 1;
    bt_list_remove(&old->link);
    heap.used -= old->size;
    heap.core_used -= old->of_core ? old->size : 0;
    __real_free(old);
}

void *__wrap_calloc(size_t count, size_t size) {
    void *memory = __wrap_malloc(count * size);
    return memory ? memset(memory, 0, count * size) : NULL;
}

void *__wrap_realloc(void *memory, size_t size) {
    void *moved = __wrap_malloc(size);
    if (!moved || !memory) return moved;
    size_t old_size = ((block *)memory - 1)->size;
    memcpy(moved, memory, old_size < size ? old_size : size);
    __wrap_free(memory);
    return moved;
}

void heap_require_empty(void) {
    if (!blocks.first) return;
    fprintf(stderr, "Broken invariant: %zu bytes were leaked\n", heap.used);
    while (blocks.first) bt_list_take(&blocks);
    exit(1);
}

void heap_drop(void) {
    while (blocks.first) __wrap_free((block *)blocks.first->owner + 1);
}
// NOLINTEND(bugprone-reserved-identifier)
