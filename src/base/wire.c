#include "base/wire.h"

#include <string.h>

enum { KEPT_CAPACITY = 1 << 16 };

static void put_tag(bt_wire *wire, bt_tag tag) {
    bt_text_add_char(&wire->bytes, (char)tag);
}

static void put_number(bt_wire *wire, double number) {
    put_tag(wire, BT_TAG_NUMBER);
    bt_text_add(&wire->bytes, (const char *)&number, sizeof number);
}

void bt_put_span(bt_wire *wire, const char *text, size_t length) {
    uint32_t size = (uint32_t)length;
    put_tag(wire, BT_TAG_TEXT);
    bt_text_add(&wire->bytes, (const char *)&size, sizeof size);
    bt_text_add(&wire->bytes, text, length);
}

static void put_text(bt_wire *wire, const char *text) {
    if (text)
        bt_put_span(wire, text, strlen(text));
    else
        put_tag(wire, BT_TAG_NONE);
}

static void put_json(bt_wire *wire, const bt_json *value) {
    bool map = cJSON_IsObject(value);
    if (map || cJSON_IsArray(value)) {
        put_tag(wire, map ? BT_TAG_MAP : BT_TAG_LIST);
        BT_JSON_EACH (item, value) {
            if (map) put_text(wire, item->string);
            put_json(wire, item);
        }
        put_tag(wire, BT_TAG_END);
    } else if (value && cJSON_IsNumber(value)) {
        put_number(wire, value->valuedouble);
    } else if (cJSON_IsBool(value)) {
        put_tag(wire, cJSON_IsTrue(value) ? BT_TAG_YES : BT_TAG_NO);
    } else {
        put_text(wire, cJSON_GetStringValue(value));
    }
}

static void put_error(bt_wire *wire, const bt_error *error) {
    bt_put(wire, "[issii]", error->code, error->message, error->file, error->line, error->column);
}

// NOLINTBEGIN(clang-analyzer-valist.Uninitialized): clang 14 loses a va_list that is passed on
static void put_list(bt_wire *wire, const char *shape, va_list values) {
    for (; *shape; shape++) {
        switch (*shape) {
        case 'i': put_number(wire, (double)va_arg(values, int)); break;
        case 'n': put_number(wire, va_arg(values, double)); break;
        case 'b': put_tag(wire, va_arg(values, int) ? BT_TAG_YES : BT_TAG_NO); break;
        case 'h': put_number(wire, (double)va_arg(values, uint64_t)); break;
        case 's': put_text(wire, va_arg(values, const char *)); break;
        case 'j': put_json(wire, va_arg(values, const bt_json *)); break;
        case 'e': put_error(wire, va_arg(values, const bt_error *)); break;
        case '[': put_tag(wire, BT_TAG_LIST); break;
        case '{': put_tag(wire, BT_TAG_MAP); break;
        default: put_tag(wire, BT_TAG_END);
        }
    }
}
// NOLINTEND(clang-analyzer-valist.Uninitialized)

void bt_put(bt_wire *wire, const char *shape, ...) {
    va_list values;
    va_start(values, shape);
    put_list(wire, shape, values);
    va_end(values);
}

/* In the queue a message follows its own size, so that taking it need not decode it. */
uint32_t bt_send_begin(bt_wire *wire, int code) {
    uint32_t begun = wire->bytes.count;
    bt_text_add(&wire->bytes, (const char *)&begun, sizeof begun);
    bt_text_add_char(&wire->bytes, (char)code);
    return begun;
}

void bt_send_end(bt_wire *wire, uint32_t begun) {
    put_tag(wire, BT_TAG_END);
    uint32_t size = wire->bytes.count - begun;
    memcpy(wire->bytes.at + begun, &size, sizeof size);
}

void bt_send(bt_wire *wire, int code, const char *shape, ...) {
    uint32_t begun = bt_send_begin(wire, code);
    va_list values;
    va_start(values, shape);
    put_list(wire, shape, values);
    va_end(values);
    bt_send_end(wire, begun);
}

const uint8_t *bt_wire_take(bt_wire *wire) {
    if (wire->read == wire->bytes.count) {
        bt_wire_clear(wire);
        return NULL;
    }
    const uint8_t *at = (const uint8_t *)wire->bytes.at + wire->read;
    uint32_t size = 0;
    memcpy(&size, at, sizeof size);
    wire->read += size;
    return at + sizeof size;
}

void bt_wire_clear(bt_wire *wire) {
    if (wire->bytes.capacity > KEPT_CAPACITY) BT_FREE(wire->bytes);
    wire->bytes.count = wire->read = 0;
}

void bt_wire_free(bt_wire *wire) {
    BT_FREE(wire->bytes);
    wire->read = 0;
}
