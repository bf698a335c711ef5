/* The few functions of the C library that the two shipped modules use, written for size. */
#include "heap/heap.h"

#include <stdint.h>

enum { PAGE = 1 << 16, LARGEST = 1 << 30 };

extern char __heap_base[]; // NOLINT(bugprone-reserved-identifier): the linker's name
__attribute__((import_name("emscripten_notify_memory_growth"))) void bt_memory_grew(void);

static bt_heap heap;
static char *heap_end = __heap_base;

void *malloc(size_t size) {
    if (size > LARGEST) return NULL;
    void *memory = bt_heap_take(&heap, size);
    if (memory) return memory;
    if (__builtin_wasm_memory_grow(0, (size + BT_HEAP_OVERHEAD) / PAGE + 1) == SIZE_MAX)
        return NULL;
    bt_memory_grew();
    char *from = heap_end;
    heap_end += __builtin_wasm_memory_size(0) * PAGE - (uintptr_t)heap_end;
    bt_heap_extend(&heap, from, heap_end);
    return bt_heap_take(&heap, size);
}

void free(void *memory) {
    if (memory) bt_heap_give(&heap, memory);
}

void *calloc(size_t count, size_t size) {
    void *memory = (uint64_t)count * size > LARGEST ? NULL : malloc(count * size);
    return memory ? __builtin_memset(memory, 0, count * size) : NULL;
}

void *realloc(void *memory, size_t size) {
    if (!memory) return malloc(size);
    size_t room = bt_heap_room(memory);
    if (size <= room) return memory;
    void *moved = malloc(size);
    if (!moved) return NULL;
    __builtin_memcpy(moved, memory, room);
    free(memory);
    return moved;
}

size_t strlen(const char *text) {
    const char *end = text;
    while (*end) end++;
    return (size_t)(end - text);
}

char *strchr(const char *text, int byte) {
    for (; *text != (char)byte; text++)
        if (!*text) return NULL;
    return (char *)text;
}

void *memchr(const void *memory, int byte, size_t size) {
    for (const char *at = memory; size--; at++)
        if (*at == (char)byte) return (void *)at;
    return NULL;
}

size_t strcspn(const char *text, const char *stops) {
    size_t length = 0;
    while (!strchr(stops, text[length])) length++;
    return length;
}

/* Only ever asked for two or three letters. */
char *strstr(const char *text, const char *part) {
    for (size_t matched = 0; part[matched];) {
        if (!text[matched]) return NULL;
        if (text[matched] == part[matched])
            matched++;
        else
            text++, matched = 0;
    }
    return (char *)text;
}
