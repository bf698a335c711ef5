/* The arena: many small allocations that are all released at once. A zeroed one is empty. */
#pragma once

#include "base/memory.h"

typedef struct {
    void **block; /* the newest; the first word of each points to the one before */
    size_t used, size;
} bt_arena;

/* Zeroed memory, aligned for a pointer or a double. It never moves. */
void *bt_arena_alloc(bt_arena *arena, size_t size);
/* A terminated copy. */
char *bt_arena_copy(bt_arena *arena, const char *text, size_t length);
/* The same for terminated text. NULL for NULL. */
char *bt_arena_text(bt_arena *arena, const char *text);
/* Room for a list of pointers, all NULL. */
void *bt_arena_pointers(bt_arena *arena, size_t count);
void bt_arena_free(bt_arena *arena);
