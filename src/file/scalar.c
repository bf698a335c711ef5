#include "file/scalar.h"

#include "action/syntax.h"
#include "base/numeral.h"
#include "file/color.h"
#include "file/path.h"

#include <math.h>

bool bt_number_fits(double number, bt_shape shape) {
    assert(shape == BT_IS_NUMBER || shape == BT_IS_POSITIVE || shape == BT_IS_NON_NEGATIVE ||
           shape == BT_IS_FRACTION || shape == BT_IS_TEXT_SIZE);
    if (!isfinite(number)) return false;
    if (shape == BT_IS_NUMBER) return true;
    if (shape == BT_IS_TEXT_SIZE) return number >= 1 && number <= 2;
    if (shape == BT_IS_POSITIVE) return number > 0;
    return number >= 0 && (shape != BT_IS_FRACTION || number <= 1);
}

static bool check_number(const bt_json *value, bt_shape shape, bt_error *error) {
    static const char *const wanted[] = {
#define BT_RANGE(name, words, ...) [BT_IS_##name] = (words),
#include "file/declared.inc"
    };
    const char *text = cJSON_GetStringValue(value);
    double number = cJSON_GetNumberValue(value);
    if (text && bt_read_number(text, &number))
        return bt_fail(error, BT_INVALID, "is a number in quotes; write %s without them", text);
    if (shape == BT_IS_VERSION && !text && number > BT_FORMAT_VERSION)
        return bt_fail(error, BT_INVALID, "this file is for a newer Butai; update Butai");
    if (!text &&
        (shape == BT_IS_VERSION ? number == BT_FORMAT_VERSION : bt_number_fits(number, shape)))
        return true;
    return bt_fail(error, BT_INVALID, "must be %s", wanted[shape]);
}

static bool check_mode(const char *text, const char *const *modes, bt_error *error) {
    if (bt_index_of(modes, text) >= 0) return true;
    bt_text known = {0};
    for (; *modes; modes++) bt_text_format(&known, "%s%s", known.count ? ", " : "", *modes);
    bt_fail(error, BT_INVALID, "unknown mode '%s'; use one of %s", text, known.at);
    BT_FREE(known);
    return false;
}

static bool check_actions(const char *text, bt_error *error) {
    bt_actions actions;
    bool fine = bt_actions_read(text, &actions, error);
    bt_actions_free(&actions);
    return fine;
}

static bool is_range(bt_shape shape) {
#define BT_RANGE(name, ...)                                                                        \
    if (shape == BT_IS_##name) return true;
#include "file/declared.inc"
    return false;
}

bool bt_check_scalar(const bt_json *value, bt_shape shape, bt_error *error) {
    if (is_range(shape)) return check_number(value, shape, error);
    if (shape == BT_IS_FLAG)
        return cJSON_IsBool(value) ||
               bt_fail(error, BT_INVALID, "must be true or false, without quotes");
    if (shape == BT_IS_ANYTHING || (shape == BT_IS_LAYER && cJSON_IsNumber(value))) return true;

    const char *text = cJSON_GetStringValue(value);
    double color[3];
    if (!text) return bt_fail(error, BT_INVALID, "must be text; put it in double quotes");
    switch (shape) {
    case BT_IS_COLOR_OR_NONE:
    case BT_IS_COLOR:
        return bt_color_read(text, color) ||
               (shape == BT_IS_COLOR_OR_NONE && bt_equal_folded(text, "transparent")) ||
               bt_fail(error, BT_INVALID,
                       "'%s' is not a colour; write one like #fc9, #ffcc99 or rgb(255, 204, 153)",
                       text);
    case BT_IS_ACTION: return check_actions(text, error);
    case BT_IS_PATH: return *text || bt_fail(error, BT_INVALID, "is empty; give a file's path");
    case BT_IS_NAME: return bt_name_check(text, error);
    default: return !bt_modes(shape) || check_mode(text, bt_modes(shape), error);
    }
}
