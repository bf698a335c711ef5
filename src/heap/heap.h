/* A small allocator for the two shipped modules. Emscripten's smallest costs each a kilobyte more.
 *
 * Free blocks are joined to their neighbours and kept in a list for each power of two, so taking
 * and giving back cost the same however many blocks there are. */
#pragma once

#include <stddef.h>

typedef struct bt_block bt_block;

/* Zeroed when it has no memory. */
typedef struct {
    bt_block *bins[32]; /* bin n holds the free blocks of 2^n bytes or more */
    bt_block *end;      /* an empty block, never free, after all the others */
} bt_heap;

/* What a block may take beyond the bytes asked for, and the heap beyond its blocks. */
enum { BT_HEAP_OVERHEAD = 64 };

/* Gives it the memory from `from`, which is where it last ended, to `to`. Both are aligned to 8. */
void bt_heap_extend(bt_heap *heap, char *from, char *to);
/* Memory aligned to 8, or NULL if it must first be extended. `size` is under 2 GiB. */
void *bt_heap_take(bt_heap *heap, size_t size);
void bt_heap_give(bt_heap *heap, void *memory);
/* How many bytes of taken memory can be used: at least those that were asked for. */
size_t bt_heap_room(void *memory);
