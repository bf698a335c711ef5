/* Yarn's values, and how they read as text. A case of an enum is its raw number or string. */
#pragma once

#include "base/wire.h"

typedef enum { BT_UNSET, BT_NUMBER, BT_STRING, BT_BOOL } bt_value_kind;

/* Zeroed means unset. Owns its text, unless it is said to be borrowed. */
typedef struct {
    bt_value_kind kind;
    char *text;    /* a string's */
    double number; /* a number's; 0 or 1 for a bool */
    bool typed;    /* a string is, or was made from, the player's own words: it is not translated */
} bt_value;

bt_value bt_number(double number);
bt_value bt_bool(bool truth);
/* Copies `text`. */
bt_value bt_string(const char *text);
bt_value bt_value_copy(const bt_value *value);
void bt_value_clear(bt_value *value);
/* Numbers that differ only by rounding, as 0.1 + 0.2 and 0.3 do, are equal. */
bool bt_value_equal(const bt_value *a, const bt_value *b);

/* To `places` digits after the point. A half goes to the even number. */
double bt_round_places(double number, int places);

/* "Number", "String" or "Bool". */
const char *bt_kind_name(bt_value_kind kind);

/* Appends the value as a line shows it: 2.5, 0.33333334, True. */
void bt_value_write(bt_text *text, const bt_value *value);

/* Borrows the text of `json`. Unset for anything but a number, a string or a bool. */
bt_value bt_value_of(const bt_json *json);
/* Writes null for NULL or unset. */
void bt_value_put(bt_wire *wire, const bt_value *value);
