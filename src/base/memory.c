#include "base/memory.h"

#include <string.h>

bool bt_has_room(size_t size) {
    void *volatile probe = malloc(size); /* volatile, or the compiler assumes that it succeeds */
    bool found = probe != NULL;
    free(probe);
    return found;
}

void *bt_resize(void *memory, size_t size) {
    memory = realloc(memory, size ? size : 1);
    if (!memory) __builtin_trap();
    return memory;
}

void *bt_alloc(size_t size) {
    return memset(bt_resize(NULL, size), 0, size);
}

char *bt_copy_span(const char *text, size_t length) {
    char *copy = bt_alloc(length + 1);
    return length ? memcpy(copy, text, length) : copy;
}

char *bt_copy(const char *text) {
    return text ? bt_copy_span(text, strlen(text)) : NULL;
}
