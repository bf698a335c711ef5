#include "base/wire.h"

#include <assert.h>
#include <math.h>
#include <string.h>

enum { KEPT_CAPACITY = 1 << 16 };

static void put_tag(bt_wire *wire, bt_tag tag) {
    bt_text_add_char(&wire->bytes, (char)tag);
}

void bt_put_number(bt_wire *wire, double number) {
    put_tag(wire, BT_TAG_NUMBER);
    bt_text_add(&wire->bytes, (const char *)&number, sizeof number);
}

void bt_put_flag(bt_wire *wire, bool flag) {
    put_tag(wire, flag ? BT_TAG_YES : BT_TAG_NO);
}

void bt_put_span(bt_wire *wire, const char *text, size_t length) {
    uint32_t size = (uint32_t)length;
    put_tag(wire, BT_TAG_TEXT);
    bt_text_add(&wire->bytes, (const char *)&size, sizeof size);
    bt_text_add(&wire->bytes, text, length);
}

void bt_put_text(bt_wire *wire, const char *text) {
    if (text)
        bt_put_span(wire, text, strlen(text));
    else
        put_tag(wire, BT_TAG_NONE);
}

void bt_put_json(bt_wire *wire, const bt_json *value) {
    bool map = cJSON_IsObject(value);
    if (map || cJSON_IsArray(value)) {
        put_tag(wire, map ? BT_TAG_MAP : BT_TAG_LIST);
        BT_JSON_EACH (item, value) {
            if (map) bt_put_text(wire, item->string);
            bt_put_json(wire, item);
        }
        put_tag(wire, BT_TAG_END);
    } else if (value && cJSON_IsNumber(value)) {
        bt_put_number(wire, value->valuedouble);
    } else if (cJSON_IsBool(value)) {
        bt_put_flag(wire, cJSON_IsTrue(value));
    } else {
        bt_put_text(wire, cJSON_GetStringValue(value));
    }
}

void bt_put_numbers(bt_wire *wire, bt_numbers numbers) {
    if (!numbers.at) {
        put_tag(wire, BT_TAG_NONE);
        return;
    }
    put_tag(wire, BT_TAG_LIST);
    BT_EACH (i, numbers) bt_put_number(wire, numbers.at[i]);
    put_tag(wire, BT_TAG_END);
}

void bt_put_error(bt_wire *wire, const bt_error *error) {
    bt_put(wire, "[issiii]", error->code, error->message, error->file, error->line, error->column,
           error->cause);
}

// NOLINTBEGIN(clang-analyzer-valist.Uninitialized): clang 14 does not see the va_start
void bt_put(bt_wire *wire, const char *shape, ...) {
    va_list values;
    va_start(values, shape);
    for (; *shape; shape++) {
        switch (*shape) {
        case 'i': bt_put_number(wire, (double)va_arg(values, int)); break;
        case 'n': bt_put_number(wire, va_arg(values, double)); break;
        case 'b': bt_put_flag(wire, va_arg(values, int)); break;
        case 'h': bt_put_number(wire, (double)va_arg(values, uint64_t)); break;
        case 's': bt_put_text(wire, va_arg(values, const char *)); break;
        case 'j': bt_put_json(wire, va_arg(values, const bt_json *)); break;
        case '[': put_tag(wire, BT_TAG_LIST); break;
        case '{': put_tag(wire, BT_TAG_MAP); break;
        default: assert(*shape == ']' || *shape == '}'); put_tag(wire, BT_TAG_END);
        }
    }
    va_end(values);
}
// NOLINTEND(clang-analyzer-valist.Uninitialized)

static void read_bytes(const uint8_t **at, void *into, size_t size) {
    memcpy(into, *at, size);
    *at += size;
}

static bt_json *read_text(const uint8_t **at) {
    uint32_t length = 0;
    read_bytes(at, &length, sizeof length);
    char *text = bt_alloc((size_t)length + 1);
    read_bytes(at, text, length);
    bt_json *value = cJSON_CreateString(text);
    free(text);
    return value;
}

static bt_json *read_items(const uint8_t **at, bt_json *parent) {
    while (**at != BT_TAG_END) {
        bt_json *item = bt_wire_read(at);
        if (cJSON_IsArray(parent)) {
            cJSON_AddItemToArray(parent, item);
        } else {
            cJSON_AddItemToObject(parent, item->valuestring, bt_wire_read(at));
            cJSON_Delete(item);
        }
    }
    ++*at;
    return parent;
}

/* cJSON also casts each number to an int, which C leaves undefined for NaN. */
static bt_json *read_number(const uint8_t **at) {
    double number = 0;
    read_bytes(at, &number, sizeof number);
    bt_json *json = cJSON_CreateNumber(isnan(number) ? 0 : number);
    json->valuedouble = number;
    return json;
}

bt_json *bt_wire_read(const uint8_t **at) {
    bt_tag tag = *(*at)++;
    switch (tag) {
    case BT_TAG_NUMBER: return read_number(at);
    case BT_TAG_TEXT: return read_text(at);
    case BT_TAG_LIST: return read_items(at, cJSON_CreateArray());
    case BT_TAG_MAP: return read_items(at, cJSON_CreateObject());
    case BT_TAG_NONE: return cJSON_CreateNull();
    default:
        assert(tag == BT_TAG_YES || tag == BT_TAG_NO);
        return cJSON_CreateBool(tag == BT_TAG_YES);
    }
}

bt_json *bt_wire_to_json(bt_wire *wire) {
    const uint8_t *at = (const uint8_t *)wire->bytes.at;
    bt_json *value = bt_wire_read(&at);
    assert(at == (const uint8_t *)wire->bytes.at + wire->bytes.count);
    bt_wire_free(wire);
    return value;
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
