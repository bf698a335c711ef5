/* The one error type. It reaches JavaScript as a ButaiError. */
#pragma once

#include "base/text.h"

typedef enum {
#define BT_CODE(name, text) BT_##name,
#include "base/errors.def"
#undef BT_CODE
} bt_code;

enum {
#define BT_CAUSE(name) BT_CAUSE_##name,
#include "base/causes.def"
#undef BT_CAUSE
};

/* Zeroed means no error. Owns its texts. */
typedef struct {
    bt_code code;
    char *message;         /* whole: the place, the fault and the mend */
    char *file;            /* NULL when no file is at fault */
    uint32_t line, column; /* from 1; 0 when unknown */
    uint32_t cause;        /* see causes.def */
} bt_error;

/* Replaces what `error` held. Returns false, for `return bt_fail(...)`. */
bool bt_fail(bt_error *error, bt_code code, const char *format, ...) BT_PRINTF(3, 4);
/* Puts "file:line:column: " before the message. `line` may be 0. Returns false. */
bool bt_error_place(bt_error *error, const char *file, uint32_t line, uint32_t column);
/* Puts "context: " before the message, which then has no place of its own. Returns false. */
bool bt_error_prefix(bt_error *error, const char *context);
/* The message without the place before it. */
const char *bt_error_reason(const bt_error *error);
void bt_error_copy(bt_error *to, const bt_error *from);
void bt_error_clear(bt_error *error);

/* bt_has_room() for `size` and the headroom, failing with `limit`. */
bool bt_need_room(bt_error *error, size_t size);
