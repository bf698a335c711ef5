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

/* Writes values. Each letter of `shape` stands for one, and most take an argument:
 *
 *   i  int          n  double       h  uint64_t, a handle    b  bool
 *   s  text, or NULL for null       j  const bt_json *, or NULL for null
 *   e  const bt_error *, as a list of code, message, file, line and column
 *   [  opens a list                 {  opens a map of alternating keys and values
 *   ] or }  closes either
 */
void bt_put(bt_wire *wire, const char *shape, ...);
void bt_put_span(bt_wire *wire, const char *text, size_t length);

/* Queues a whole message. */
void bt_send(bt_wire *wire, int code, const char *shape, ...);
/* Queues a message in parts: bt_put() its arguments between these two. */
uint32_t bt_send_begin(bt_wire *wire, int code);
void bt_send_end(bt_wire *wire, uint32_t begun);

/* The oldest message, valid until the next write, or NULL. */
const uint8_t *bt_wire_take(bt_wire *wire);
/* Empties it, and gives back the memory that an unusually large batch took. */
void bt_wire_clear(bt_wire *wire);
void bt_wire_free(bt_wire *wire);
