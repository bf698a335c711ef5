#include "yarn/value.h"

#include <assert.h>
#include <math.h>

enum { MOST_PLACES = 20 };
static const double ROUNDING = 1e-14;
static const double LONGEST_TYPED = 1e12;        /* as its digits read with no point */
static const double LARGEST_WITH_FRACTION = 1e7; /* in single precision */

bt_value bt_number(double number) {
    return (bt_value){.kind = BT_NUMBER, .number = number};
}

bt_value bt_bool(bool truth) {
    return (bt_value){.kind = BT_BOOL, .number = truth};
}

bt_value bt_string(const char *text) {
    assert(text);
    return (bt_value){.kind = BT_STRING, .text = bt_copy(text)};
}

bt_value bt_value_copy(const bt_value *value) {
    bt_value copy = *value;
    copy.text = bt_copy(value->text);
    return copy;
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
    assert(kind < BT_COUNT(names));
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

static double power_of_ten(int power) {
    double scale = 1;
    for (int i = 0; i < power; i++) scale *= 10;
    return scale;
}

double bt_round_places(double number, int places) {
    double scale = power_of_ten(places);
    return rint(number * scale) / scale;
}

/* Appends a number with exactly `places` digits after the point. */
static void write_fixed(bt_text *text, double number, int places) {
    double whole = rint(fabs(number) * power_of_ten(places));
    if (number < 0 && whole > 0) bt_text_add_char(text, '-');
    if (isfinite(whole))
        write_digits(text, whole, places, true);
    else
        bt_text_format(text, isnan(whole) ? "NaN" : "Infinity");
}

/* A number that someone could have typed reads as typed. An endless fraction is cut where Yarn
 * Spinner, which counts in single precision, cuts it. */
static void write_number(bt_text *text, double number) {
    for (int places = 0; places < MOST_PLACES; places++) {
        if (fabs(number) * power_of_ten(places) >= LONGEST_TYPED) break;
        if (nearly(number, bt_round_places(number, places))) {
            write_fixed(text, number, places);
            return;
        }
    }
    int places = 0;
    if (fabs(number) < LARGEST_WITH_FRACTION) {
        number = (float)number;
        while (places < MOST_PLACES && (float)bt_round_places(number, places) != number) places++;
    }
    write_fixed(text, number, places);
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
