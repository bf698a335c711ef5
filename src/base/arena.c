#include "base/arena.h"

#include <assert.h>
#include <string.h>

enum { ALIGNMENT = 8, BLOCK = 1 << 15 };

void *bt_arena_alloc(bt_arena *arena, size_t size) {
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (!arena->block || size > arena->size - arena->used) {
        size_t whole = ALIGNMENT + (size > BLOCK ? size : BLOCK);
        void **block = bt_alloc(whole);
        *block = arena->block;
        *arena = (bt_arena){block, ALIGNMENT, whole};
    }
    void *memory = (char *)arena->block + arena->used;
    arena->used += size;
    assert(arena->used <= arena->size);
    return memory;
}

char *bt_arena_copy(bt_arena *arena, const char *text, size_t length) {
    char *copy = bt_arena_alloc(arena, length + 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *bt_arena_text(bt_arena *arena, const char *text) {
    return text ? bt_arena_copy(arena, text, strlen(text)) : NULL;
}

void *bt_arena_pointers(bt_arena *arena, size_t count) {
    return bt_arena_alloc(arena, count * sizeof(void *));
}

void bt_arena_free(bt_arena *arena) {
    while (arena->block) {
        void **block = arena->block;
        arena->block = *block;
        free(block);
    }
}
