#include "base/numeral.h"

enum { MOST_DIGITS = 99 };

/* Returns where the number ends, or NULL if there is none. */
static const char *read_decimal(const char *text, double *number) {
    const char *at = text + (*text == '-' || *text == '+');
    double digits = 0, scale = 1;
    int count = 0;
    for (; bt_is_digit(*at); at++, count++) digits = digits * 10 + (*at - '0');
    if (*at == '.')
        for (at++; bt_is_digit(*at); at++, count++) {
            digits = digits * 10 + (*at - '0');
            scale *= 10;
        }
    *number = (*text == '-' ? -digits : digits) / scale;
    return count > 0 && count <= MOST_DIGITS ? at : NULL;
}

bool bt_read_number(const char *text, double *number) {
    const char *end = read_decimal(text, number);
    return end && !*end;
}

bool bt_read_duration(const char *text, double *milliseconds, bt_error *error) {
    const char *unit = read_decimal(text, milliseconds);
    if (unit && *milliseconds >= 0) {
        while (bt_is_space(*unit)) unit++;
        bool seconds = bt_equal_folded(unit, "s");
        if (seconds) *milliseconds *= 1000;
        if (seconds || bt_equal_folded(unit, "ms") || (!*unit && *milliseconds == 0)) return true;
        if (!*unit)
            return bt_fail(error, BT_INVALID, "the duration '%s' has no unit; write %sms or %ss",
                           text, text, text);
    }
    return bt_fail(error, BT_INVALID, "'%s' is not a duration; write one like 400ms or 0.5s", text);
}
