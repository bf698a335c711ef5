#include "wasm/exports.h"

static uint8_t *input;
static bt_wire reply;

/* Room for a call's arguments, a terminator and its bytes; NULL if there is none. */
BT_EXPORT(reserve) uint8_t *bt_export_reserve(size_t size) {
    free(input);
    input = malloc(size);
    return input;
}

const uint8_t *bt_take_call(bt_call_handler *handler, int code, double now, size_t length,
                            size_t size) {
    input[length] = '\0';
    bt_call call = {.reply = &reply, .bytes = input + length + 1, .size = size};
    if (bt_call_open(&call, (const char *)input)) handler(code, now, &call);
    free(input);
    input = NULL;
    return bt_call_close(&call);
}

BT_EXPORT(call) const uint8_t *bt_export_call(int code, double now, size_t length, size_t size) {
    return bt_take_call(bt_module_call, code, now, length, size);
}
