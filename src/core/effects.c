#include "core/effects.h"

static void put_handle(bt_wire *wire, bt_handle handle) {
    bt_put_number(wire, (double)handle);
}

static void put_written(bt_wire *wire, const bt_wire *value) {
    if (value) bt_text_add(&wire->bytes, value->bytes.at, value->bytes.count);
}

#define put_number bt_put_number
#define put_code bt_put_number
#define put_flag bt_put_flag
#define put_text bt_put_text
#define put_json bt_put_json
#define put_fault bt_put_error
#define put_numbers bt_put_numbers

#define PUT_FIELD(kind, name, ...) put_##kind(wire, name);
#define PUT_ODD(...) PUT_FIELD(__VA_ARGS__, ~) PUT_EVEN
#define PUT_EVEN(...) PUT_FIELD(__VA_ARGS__, ~) PUT_ODD
#define PUT_ODD_END
#define PUT_EVEN_END

#define BT_EFFECT(code, name, queue, fields)                                                       \
    void bt_emit_##name(bt_core *core BT_EACH_FIELD(BT_PARAMETER, fields)) {                       \
        bt_wire *wire = &core->queue;                                                              \
        uint32_t begun = bt_send_begin(wire, BT_DO_##code);                                        \
        BT_EACH_FIELD(PUT, fields)                                                                 \
        bt_send_end(wire, begun);                                                                  \
    }
#include "core/effects.def"

static void tell(bt_core *core, const char *event, bt_error *error) {
    bt_emit_report(core, event, error);
    bt_error_clear(error);
}

void bt_report(bt_core *core, bt_error *error) {
    tell(core, "error", error);
}

void bt_warn(bt_core *core, bt_error *error) {
    tell(core, "warning", error);
}
