#include "heap/heap.h"

struct bt_block {
    size_t before; /* the size of the block before it, or 0 */
    size_t size;   /* with this header; plus TAKEN while it is in use */
    /* Only while it is free, as the user's bytes begin here: */
    bt_block *next, **pointer_to_it;
};

enum { TAKEN = 1, HEADER = offsetof(bt_block, next) };

static bt_block *block_at(void *base, ptrdiff_t offset) {
    return (bt_block *)((char *)base + offset);
}

static int bin_of(size_t size) {
    return 31 - __builtin_clz((unsigned)size);
}

static void unlist(bt_block *block) {
    *block->pointer_to_it = block->next;
    if (block->next) block->next->pointer_to_it = block->pointer_to_it;
}

static void list(bt_heap *heap, bt_block *block, size_t size) {
    bt_block **bin = &heap->bins[bin_of(size)];
    block_at(block, (ptrdiff_t)size)->before = block->size = size;
    block->next = *bin;
    block->pointer_to_it = bin;
    if (*bin) (*bin)->pointer_to_it = &block->next;
    *bin = block;
}

void bt_heap_give(bt_heap *heap, void *memory) {
    bt_block *block = block_at(memory, -HEADER);
    size_t size = block->size - TAKEN;
    bt_block *left = block_at(block, -(ptrdiff_t)block->before);
    bt_block *right = block_at(block, (ptrdiff_t)size);
    if (!(right->size & TAKEN)) {
        unlist(right);
        size += right->size;
    }
    if (!(left->size & TAKEN)) {
        unlist(left);
        size += left->size;
        block = left;
    }
    list(heap, block, size);
}

void bt_heap_extend(bt_heap *heap, char *from, char *to) {
    bt_block *block = heap->end;
    if (!block) (block = block_at(from, 0))->before = 0;
    heap->end = block_at(to, -(ptrdiff_t)sizeof(bt_block));
    heap->end->size = TAKEN;
    block->size = (size_t)((char *)heap->end - (char *)block) + TAKEN;
    bt_heap_give(heap, &block->next);
}

void *bt_heap_take(bt_heap *heap, size_t size) {
    size = (size + HEADER + 7) & ~(size_t)7;
    if (size < sizeof(bt_block)) size = sizeof(bt_block);
    for (int bin = bin_of(size); bin < 32; bin++) {
        bt_block *block = heap->bins[bin];
        if (!block || block->size < size) continue;
        unlist(block);
        if (block->size - size >= sizeof(bt_block)) {
            bt_block *rest = block_at(block, (ptrdiff_t)size);
            list(heap, rest, block->size - size);
            rest->before = block->size = size;
        }
        block->size += TAKEN;
        return &block->next;
    }
    return NULL;
}

size_t bt_heap_room(void *memory) {
    return block_at(memory, -HEADER)->size - TAKEN - HEADER;
}
