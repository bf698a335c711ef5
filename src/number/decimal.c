#include "number/decimal.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* 767 digits can decide how a double rounds, and no more. */
enum { MOST_DIGITS = 800, LONGEST_SHIFT = 28, SHIFT_DIGITS = 9, FRACTION_BITS = 52, BIAS = 1023 };

/* 0.digits, times ten to the power of `point`. The first digit is not 0. */
typedef struct {
    uint8_t digits[MOST_DIGITS + SHIFT_DIGITS];
    int count, point;
    bool inexact; /* digits that were not 0 have been dropped */
} decimal;

static void append(decimal *number, unsigned digit) {
    if (!number->count && !digit)
        number->point--;
    else if (number->count < MOST_DIGITS)
        number->digits[number->count++] = (uint8_t)digit;
    else
        number->inexact |= digit != 0;
}

/* Multiplies by 2 to the power of `bits`, which may be negative. */
static void shift(decimal *number, int bits) {
    decimal from = *number;
    uint32_t carry = 0;
    number->count = 0;
    if (bits > 0) {
        for (int i = from.count + SHIFT_DIGITS; i--; carry /= 10) {
            carry += i < SHIFT_DIGITS ? 0 : (uint32_t)from.digits[i - SHIFT_DIGITS] << bits;
            from.digits[i] = (uint8_t)(carry % 10);
        }
        number->point += SHIFT_DIGITS;
        for (int i = 0; i < from.count + SHIFT_DIGITS; i++) append(number, from.digits[i]);
        return;
    }
    for (int i = 0; i < from.count || carry; i++) {
        carry = carry * 10 + (i < from.count ? from.digits[i] : 0);
        append(number, carry >> -bits);
        carry &= (1U << -bits) - 1;
    }
}

/* A number of bits to shift by that moves the point by no more than `digits`, or by one. */
static int shift_for(int digits) {
    if (digits > SHIFT_DIGITS) return LONGEST_SHIFT;
    return digits > 1 ? 3 * (digits - 1) : 1;
}

/* Halves or doubles the number into [1/2, 1), and then reads off 53 bits. */
static uint64_t to_bits(decimal *number) {
    const uint64_t infinity = (uint64_t)(2 * BIAS + 1) << FRACTION_BITS;
    if (!number->count || number->point < -330) return 0;
    if (number->point > 310) return infinity;
    int exponent = BIAS - 1;
    while (number->point || number->digits[0] < 5) {
        int bits = number->point > 0 ? -shift_for(number->point) : shift_for(-number->point);
        shift(number, bits);
        exponent -= bits;
    }
    for (; exponent < 1; exponent++) shift(number, -1);
    shift(number, LONGEST_SHIFT);
    shift(number, FRACTION_BITS + 1 - LONGEST_SHIFT);
    if (number->point < 0) return 0;

    uint64_t whole = 0;
    int at = 0;
    for (; at < number->point; at++)
        whole = whole * 10 + (at < number->count ? number->digits[at] : 0);
    int next = at < number->count ? number->digits[at] : 0;
    while (++at < number->count) number->inexact |= number->digits[at] != 0;
    bool odd = whole % 2 == 1;
    if (next > 5 || (next == 5 && (number->inexact || odd))) whole++;
    /* The leading bit, and a carry out of it, add to the exponent. */
    uint64_t bits = ((uint64_t)(exponent - 1) << FRACTION_BITS) + whole;
    return bits < infinity ? bits : infinity;
}

static double to_double(decimal *number) {
    double value = 0, scale = 1;
    int power = number->point - number->count;
    if (number->count > 15 || power > 22 || power < -22) {
        uint64_t bits = to_bits(number);
        memcpy(&value, &bits, sizeof value);
        return value;
    }
    /* Both are exact, so there is one rounding. */
    for (int i = 0; i < number->count; i++) value = value * 10 + number->digits[i];
    for (int i = 0; i < power || i < -power; i++) scale *= 10;
    return power < 0 ? value / scale : value * scale;
}

static bool is_digit(char byte) {
    return byte >= '0' && byte <= '9';
}

static const char *read_exponent(const char *text, decimal *number) {
    if (*text != 'e' && *text != 'E') return text;
    const char *at = text + 1 + (text[1] == '-' || text[1] == '+');
    if (!is_digit(*at)) return text;
    int exponent = 0;
    for (; is_digit(*at); at++)
        if (exponent < 100000) exponent = exponent * 10 + (*at - '0');
    number->point += text[1] == '-' ? -exponent : exponent;
    return at;
}

double bt_strtod(const char *text, char **end) {
    decimal number = {.count = 0};
    const char *at = text + (*text == '-');
    bool fraction = false, any = false;
    for (; is_digit(*at) || (*at == '.' && !fraction); at++) {
        if (*at == '.') {
            fraction = true;
            continue;
        }
        any = true;
        if (!fraction) number.point++;
        append(&number, (unsigned)(*at - '0'));
    }
    *end = (char *)(any ? read_exponent(at, &number) : text);
    double value = to_double(&number);
    return *text == '-' ? -value : value;
}
