/* Allocation.
 *
 * Work whose size comes from the input asks bt_has_room() first, and is refused with `limit` when
 * the answer is no. The allocations inside that work then cannot fail, so no half-built state is
 * ever unwound. Each such question also asks for some headroom, in which the small work between
 * two of them fits: reporting the error and removing objects. Should an allocation
 * fail all the same, cJSON's included, the module traps and the glue shuts down cleanly. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#define BT_COUNT(array) (sizeof(array) / sizeof *(array))

enum { BT_HEADROOM = 128 << 10 };

/* Whether `size` more bytes can be had now. */
bool bt_has_room(size_t size);

/* Zeroed memory, released with free(). */
void *bt_alloc(size_t size);
void *bt_resize(void *memory, size_t size);

/* Copies, terminated and released with free(). bt_copy(NULL) is NULL. */
char *bt_copy(const char *text);
char *bt_copy_span(const char *text, size_t length);
