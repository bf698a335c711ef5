/* The wire: how values leave the core.
 *
 * Every value carries its own tag, so the glue mirrors no struct layout. A message is a code and
 * then its arguments, closed like a list. */
#pragma once

#include "base/json.h"

typedef enum {
#define BT_TAG(name) BT_TAG_##name,
#include "base/tags.def"
#undef BT_TAG
} bt_tag;

/* Zeroed when empty; released with bt_wire_free(). */
typedef struct {
    bt_text bytes;
    uint32_t read; /* where the first message that has not been taken begins */
} bt_wire;

/* A list of numbers, borrowed. */
typedef struct {
    const double *at;
    uint32_t count;
} bt_numbers;

#define BT_NUMBERS(array) ((bt_numbers){array, BT_COUNT(array)})

/* Each writes one value. A NULL pointer is written as null. */
void bt_put_number(bt_wire *wire, double number);
void bt_put_flag(bt_wire *wire, bool flag);
void bt_put_text(bt_wire *wire, const char *text);
void bt_put_span(bt_wire *wire, const char *text, size_t length);
void bt_put_numbers(bt_wire *wire, bt_numbers numbers);
void bt_put_json(bt_wire *wire, const bt_json *value);
/* As a list of code, message, file, line, column and cause. */
void bt_put_error(bt_wire *wire, const bt_error *error);

/* Writes the parts of a list or a map. Each letter of `shape` stands for one, and most take an
 * argument:
 *
 *   i  int          n  double       h  uint64_t, a handle    b  bool
 *   s  text, or NULL for null       j  const bt_json *, or NULL for null
 *   [  opens a list                 {  opens a map of alternating keys and values
 *   ] or }  closes either
 */
void bt_put(bt_wire *wire, const char *shape, ...);

/* Reads the value at `*at` back as JSON, which the caller frees, and moves `*at` past it. */
bt_json *bt_wire_read(const uint8_t **at);
/* The same for the one value that a wire holds. Frees the wire. */
bt_json *bt_wire_to_json(bt_wire *wire);

/* Queues a message: write its arguments between these two. */
uint32_t bt_send_begin(bt_wire *wire, int code);
void bt_send_end(bt_wire *wire, uint32_t begun);

/* The oldest message, valid until the next write, or NULL. */
const uint8_t *bt_wire_take(bt_wire *wire);
/* Empties it, and gives back the memory that an unusually large batch took. */
void bt_wire_clear(bt_wire *wire);
void bt_wire_free(bt_wire *wire);
