#include "yarn/numeral.h"

#include "number/decimal.h"

#include <assert.h>
#include <math.h>
#include <string.h>

/* A double keeps 15 digits as they were typed, so 2.675 rounds up as its writer expects. */
enum { SIGNIFICANT = 15, MOST_PRECISION = 999, UNSTATED = -1 };

/* 0.digits times ten to the power of `point`. Zero has no digits; others begin and end with 1-9. */
typedef struct {
    char digits[SIGNIFICANT + 2];
    int count, point;
    bool negative;
} decimal;

static double times_power_of_ten(double number, int power) {
    for (; power > 22; power -= 22) number *= 1e22; /* the last power that is exact */
    for (; power < -22; power += 22) number /= 1e22;
    double scale = 1;
    for (int i = 0; i < abs(power); i++) scale *= 10;
    return power < 0 ? number / scale : number * scale;
}

static void trim_zeros(decimal *number) {
    while (number->count && number->digits[number->count - 1] == '0') number->count--;
    if (!number->count) *number = (decimal){0};
}

static decimal decimal_of(double value) {
    decimal number = {.negative = value < 0};
    if (value == 0) return number;
    value = fabs(value);
    int power = 0;
    while (times_power_of_ten(value, power) >= 1e15) power--;
    while (times_power_of_ten(value, power) < 1e14) power++;
    uint64_t whole = (uint64_t)rint(times_power_of_ten(value, power));
    for (uint64_t rest = whole; rest; rest /= 10) number.count++;
    assert(number.count <= SIGNIFICANT + 1);
    for (int i = number.count; i--; whole /= 10) number.digits[i] = (char)('0' + whole % 10);
    number.point = number.count - power;
    trim_zeros(&number);
    return number;
}

/* Keeps the first `kept` digits. A half goes away from zero. */
static void round_to(decimal *number, int kept) {
    if (kept >= number->count) return;
    bool up = kept >= 0 && number->digits[kept] >= '5';
    number->count = kept < 0 ? 0 : kept;
    if (!up) {
        trim_zeros(number);
        return;
    }
    while (number->count && number->digits[number->count - 1] == '9') number->count--;
    if (number->count) {
        number->digits[number->count - 1]++;
    } else {
        number->digits[number->count++] = '1';
        number->point++;
    }
}

static void move_point(decimal *number, int places) {
    if (number->count) number->point += places;
}

/* Leaves `whole` digits before the point, and returns the exponent that makes up for it. */
static int to_scientific(decimal *number, int whole, int places) {
    round_to(number, whole + places);
    if (!number->count) return 0;
    int exponent = number->point - whole;
    number->point = whole;
    return exponent;
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

/* Appends the digits from that of ten to the power of `high` down to that of `low`. */
static void write_digits(bt_text *text, const decimal *number, int high, int low, bool grouped) {
    for (int power = high; power >= low; power--) {
        int index = number->point - 1 - power;
        bool present = index >= 0 && index < number->count;
        bt_text_add_char(text, (char)(present ? number->digits[index] : '0'));
        if (grouped && power > 0 && power % 3 == 0) bt_text_add_char(text, ',');
    }
}

static void write_exponent(bt_text *text, char letter, int exponent, bool plus, int width) {
    bt_text_add_char(text, letter);
    if (exponent < 0 || plus) bt_text_add_char(text, exponent < 0 ? '-' : '+');
    decimal digits = decimal_of(exponent);
    write_digits(text, &digits, larger(digits.point, width) - 1, 0, false);
}

/* Standard formats: a letter and a precision. */

typedef struct {
    int whole, places; /* the least digits before the point, and the digits after it */
    bool grouped, currency;
} fixed_style;

static void write_fixed(bt_text *text, decimal number, fixed_style style) {
    round_to(&number, number.point + style.places);
    if (number.negative) bt_text_add_char(text, '-');
    if (style.currency) bt_text_add_char(text, '$');
    write_digits(text, &number, larger(number.point, larger(style.whole, 1)) - 1, 0, style.grouped);
    if (style.places) bt_text_add_char(text, '.');
    write_digits(text, &number, -1, -style.places, false);
}

static void write_scientific(bt_text *text, decimal number, int places, char letter, int width) {
    int exponent = to_scientific(&number, 1, places);
    write_fixed(text, number, (fixed_style){.places = places});
    write_exponent(text, letter, exponent, true, width);
}

static void write_general(bt_text *text, decimal number, int precision, char letter) {
    round_to(&number, precision);
    if (number.point > precision || number.point < -3)
        write_scientific(text, number, number.count - 1, letter, 2);
    else
        write_fixed(text, number, (fixed_style){.places = larger(number.count - number.point, 0)});
}

/* A negative number is written as a 32-bit integer holds it. */
static bool write_hexadecimal(bt_text *text, double value, int width, bool upper) {
    if (value < INT32_MIN || value >= 0x1p63) return false;
    uint64_t bits = (uint64_t)rint(value < 0 ? value + 0x1p32 : value);
    const char *alphabet = upper ? "0123456789ABCDEF" : "0123456789abcdef";
    int count = 1;
    while (count < 16 && bits >> (4 * count)) count++;
    for (int i = larger(count, width); i--;)
        bt_text_add_char(text, alphabet[i < count ? (bits >> (4 * i)) & 0xF : 0]);
    return true;
}

static bool write_standard(bt_text *text, double value, char letter, int precision) {
    decimal number = decimal_of(value);
    bool upper = letter != bt_lower(letter);
    char e = upper ? 'E' : 'e';
    int places = precision == UNSTATED ? 2 : precision;
    switch (bt_lower(letter)) {
    case 'c':
        write_fixed(text, number,
                    (fixed_style){.places = places, .grouped = true, .currency = true});
        return true;
    case 'd': write_fixed(text, number, (fixed_style){.whole = precision}); return true;
    case 'e':
        write_scientific(text, number, precision == UNSTATED ? 6 : precision, e, 3);
        return true;
    case 'f': write_fixed(text, number, (fixed_style){.places = places}); return true;
    case 'g': write_general(text, number, precision > 0 ? precision : SIGNIFICANT, e); return true;
    case 'n':
        write_fixed(text, number, (fixed_style){.places = places, .grouped = true});
        return true;
    case 'p':
        move_point(&number, 2);
        write_fixed(text, number, (fixed_style){.places = places, .grouped = true});
        bt_text_add_char(text, '%');
        return true;
    case 'r': write_general(text, number, SIGNIFICANT, e); return true;
    case 'x': return write_hexadecimal(text, value, precision, upper);
    default: return false;
    }
}

/* Custom formats: a picture of the number, in up to three sections. */

/* What one section asks for. */
typedef struct {
    const char *at, *end;
    int whole, places;             /* its 0s and #s, before the point and after it */
    int least_whole, least_places; /* those that show even as zeros */
    int shift;                     /* of the point, by each % and each comma before the point */
    bool grouped, scientific;
} picture;

/* The length of the E0, E+00 or e-0 at `at`, or 0. */
static size_t exponent_length(const char *at) {
    if (bt_lower(*at) != 'e') return 0;
    size_t length = at[1] == '+' || at[1] == '-' ? 2 : 1;
    return at[length] == '0' ? length + strspn(at + length, "0") : 0;
}

/* Passes over a quotation, an escape, an exponent or one byte. */
static const char *skip_symbol(const char *at) {
    if (*at == '\'' || *at == '"') {
        const char *close = strchr(at + 1, *at);
        return close ? close + 1 : at + strlen(at);
    }
    if (*at == '\\' && at[1]) return at + 2;
    return exponent_length(at) ? at + exponent_length(at) : at + 1;
}

static picture read_picture(const char *at) {
    picture found = {.at = at};
    bool past_point = false;
    int commas = 0; /* since the last digit */
    for (; *at && *at != ';'; at = skip_symbol(at)) {
        bool digit = *at == '0' || *at == '#';
        if (digit && past_point) {
            found.places++;
            if (*at == '0') found.least_places = found.places;
        } else if (digit) {
            found.whole++;
            if (*at == '0' || found.least_whole) found.least_whole++;
            if (commas) found.grouped = true;
            commas = 0;
        }
        if (*at == '.') past_point = true;
        if (*at == ',' && found.whole && !past_point) commas++;
        if (*at == '%') found.shift += 2;
        if (exponent_length(at)) found.scientific = true;
    }
    found.shift -= 3 * commas;
    found.end = at;
    return found;
}

enum { POSITIVE, NEGATIVE, ZERO };

/* The first section stands in for one that is missing or empty. */
static picture section(const char *pattern, int index) {
    picture found = read_picture(pattern);
    for (; index && *found.end; index--) found = read_picture(found.end + 1);
    return index || found.at == found.end ? read_picture(pattern) : found;
}

static void write_literal(bt_text *text, const char *at, const char *end) {
    bool quoted = *at == '\'' || *at == '"';
    if (quoted && end - at > 1 && end[-1] == *at) end--;
    if (quoted || *at == '\\') at++;
    bt_text_add(text, at, (size_t)(end - at));
}

static void fill_picture(bt_text *text, const decimal *number, int exponent, const picture *form) {
    int highest = larger(number->point, form->least_whole) - 1;
    int places = larger(number->count - number->point, form->least_places);
    int power = form->whole - 1; /* of the next 0 or # */
    bool past_point = false;
    for (const char *at = form->at; at < form->end; at = skip_symbol(at)) {
        if (*at == '0' || *at == '#') {
            /* The first also takes the digits that the picture has no room for. */
            if (power >= -places && (power <= highest || power < 0))
                write_digits(text, number, larger(highest, power), power, form->grouped);
            if (power <= highest) highest = power - 1;
            power--;
        } else if (*at == '.') {
            write_digits(text, number, highest, 0, form->grouped);
            if (highest >= 0) highest = -1;
            if (places && !past_point) bt_text_add_char(text, '.');
            past_point = true;
        } else if (exponent_length(at)) {
            int width = (int)exponent_length(at) - (at[1] == '0' ? 1 : 2);
            write_exponent(text, *at, exponent, at[1] == '+', width);
        } else if (*at != ',') {
            write_literal(text, at, skip_symbol(at));
        }
    }
}

static void write_custom(bt_text *text, double value, const char *pattern) {
    decimal number = decimal_of(value);
    picture form = section(pattern, number.negative ? NEGATIVE : POSITIVE);
    int exponent = 0;
    move_point(&number, form.shift);
    if (form.scientific)
        exponent = to_scientific(&number, form.whole, form.places);
    else
        round_to(&number, number.point + form.places);
    if (!number.count) form = section(pattern, ZERO);
    if (number.negative && form.at == pattern) bt_text_add_char(text, '-');
    fill_picture(text, &number, exponent, &form);
}

static const char *skip_digits(const char *at) {
    while (bt_is_digit(*at)) at++;
    return at;
}

bool bt_numeral_write(bt_text *text, double number, const char *pattern) {
    assert(isfinite(number) && *pattern);
    if (strlen(pattern) > MOST_PRECISION) return false;
    char letter = bt_lower(*pattern);
    if (letter < 'a' || letter > 'z' || *skip_digits(pattern + 1)) {
        write_custom(text, number, pattern);
        return true;
    }
    int precision = pattern[1] ? 0 : UNSTATED;
    for (const char *at = pattern + 1; *at; at++) {
        precision = precision * 10 + (*at - '0');
        if (precision > MOST_PRECISION) return false;
    }
    return write_standard(text, number, *pattern, precision);
}

static bool read_unsigned(const char *text, double *number) {
    if (bt_equal_folded(text, "Infinity") || bt_equal_folded(text, "NaN")) {
        *number = bt_lower(*text) == 'i' ? INFINITY : NAN;
        return true;
    }
    if (!bt_is_digit(*text) && *text != '.') return false;
    bt_text plain = {0};
    for (; bt_is_digit(*text) || *text == ','; text++)
        if (*text != ',') bt_text_add_char(&plain, *text);
    bt_text_add(&plain, text, strlen(text));
    char *end = NULL;
    *number = bt_strtod(plain.at, &end);
    bool whole = !*end;
    BT_FREE(plain);
    return whole;
}

bool bt_numeral_read(const char *text, double *number) {
    bool negative = *text == '-';
    if (!read_unsigned(negative || *text == '+' ? text + 1 : text, number)) return false;
    if (negative) *number = -*number;
    return true;
}
