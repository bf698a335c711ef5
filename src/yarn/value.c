#include "yarn/value.h"

#include <math.h>

enum { MOST_PLACES = 20 };
static const double ROUNDING = 1e-14;

bt_value bt_number(double number) {
    return (bt_value){.kind = BT_NUMBER, .number = number};
}

bt_value bt_bool(bool truth) {
    return (bt_value){.kind = BT_BOOL, .number = truth};
}

bt_value bt_string(const char *text) {
    return (bt_value){.kind = BT_STRING, .text = bt_copy(text)};
}

bt_value bt_value_copy(const bt_value *value) {
    return (bt_value){value->kind, bt_copy(value->text), value->number};
}

void bt_value_clear(bt_value *value) {
    free(value->text);
    *value = (bt_value){0};
}

static bool nearly(double a, double b) {
    return a == b || fabs(a - b) < fabs(a) * ROUNDING;
}

bool bt_value_equal(const bt_value *a, const bt_value *b) {
    return a->kind == b->kind && bt_equal(a->text, b->text) && nearly(a->number, b->number);
}

const char *bt_kind_name(bt_value_kind kind) {
    static const char *const names[] = {"nothing", "Number", "String", "Bool"};
    return names[kind];
}

/* Appends a whole number, with a point before its last `places` digits. */
static void write_digits(bt_text *text, double whole, int places, bool last) {
    int digit = whole < 0x1p53 ? (int)((uint64_t)whole % 10) : 0;
    if (whole >= 10 || places > 0)
        write_digits(text, rint((whole - digit) / 10), places - 1, false);
    bt_text_add_char(text, (char)('0' + digit));
    if (places == 0 && !last) bt_text_add_char(text, '.');
}

void bt_write_fixed(bt_text *text, double number, int places) {
    double scale = 1;
    for (int i = 0; i < places; i++) scale *= 10;
    double whole = rint(fabs(number) * scale);
    if (number < 0 && whole > 0) bt_text_add_char(text, '-');
    if (isfinite(whole))
        write_digits(text, whole, places, true);
    else
        bt_text_format(text, isnan(whole) ? "NaN" : "Infinity");
}

/* A number that someone could have typed reads as typed. An endless fraction is cut where Yarn
 * Spinner, which counts in single precision, cuts it. */
static void write_number(bt_text *text, double number) {
    double scale = 1;
    int places = 0;
    for (; places < MOST_PLACES && fabs(number) * scale < 1e12; places++, scale *= 10)
        if (nearly(number, rint(number * scale) / scale)) {
            bt_write_fixed(text, number, places);
            return;
        }
    if (fabs(number) < 1e7) number = (float)number;
    for (places = 0, scale = 1; places < MOST_PLACES && fabs(number) < 1e7; places++, scale *= 10)
        if ((float)(rint(number * scale) / scale) == number) break;
    bt_write_fixed(text, number, places);
}

void bt_value_write(bt_text *text, const bt_value *value) {
    if (value->kind == BT_NUMBER)
        write_number(text, value->number);
    else if (value->kind == BT_BOOL)
        bt_text_format(text, value->number != 0 ? "True" : "False");
    else
        bt_text_format(text, "%s", value->text ? value->text : "");
}

bt_value bt_value_of(const bt_json *json) {
    if (!json) return (bt_value){0};
    if (cJSON_IsNumber(json)) return bt_number(json->valuedouble);
    if (cJSON_IsBool(json)) return bt_bool(cJSON_IsTrue(json));
    return (bt_value){.kind = json->valuestring ? BT_STRING : BT_UNSET, .text = json->valuestring};
}

void bt_value_put(bt_wire *wire, const bt_value *value) {
    if (value && value->kind == BT_NUMBER)
        bt_put(wire, "n", value->number);
    else if (value && value->kind == BT_BOOL)
        bt_put(wire, "b", value->number != 0);
    else
        bt_put(wire, "s", value ? value->text : NULL);
}
