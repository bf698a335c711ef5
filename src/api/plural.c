#include "api/plural.h"

#include <assert.h>
#include <math.h>

static butai_plural english(double number, bool ordinal) {
    number = fabs(number);
    if (!ordinal) return number == 1 ? BUTAI_PLURAL_ONE : BUTAI_PLURAL_OTHER;
    double units = fmod(number, 10);
    if (fmod(number, 100) - units == 10) return BUTAI_PLURAL_OTHER; /* 11th, 12th and 13th */
    if (units == 1) return BUTAI_PLURAL_ONE;
    if (units == 2) return BUTAI_PLURAL_TWO;
    return units == 3 ? BUTAI_PLURAL_FEW : BUTAI_PLURAL_OTHER;
}

const char *bt_plural_category(const bt_plurals *plurals, double number, bool ordinal,
                               bool translated) {
    static const char *const names[] = {
        [BUTAI_PLURAL_OTHER] = "other", [BUTAI_PLURAL_ZERO] = "zero", [BUTAI_PLURAL_ONE] = "one",
        [BUTAI_PLURAL_TWO] = "two",     [BUTAI_PLURAL_FEW] = "few",   [BUTAI_PLURAL_MANY] = "many"};
    butai_plural category = plurals->rules
                                ? plurals->rules(plurals->user, number, ordinal, translated)
                                : english(number, ordinal);
    assert((size_t)category < BT_COUNT(names));
    return names[category];
}

bt_line bt_render_with(const bt_plurals *plurals, const bt_strings *strings, const bt_cue *cue) {
    bt_locale locale = {.strings = strings};
    bt_line line;
    while (!bt_render(cue, &locale, &line)) {
        bt_plural asked = locale.question;
        bool translated = strings && !asked.fallback;
        bt_locale_answer(&locale,
                         bt_plural_category(plurals, asked.number, asked.ordinal, translated));
    }
    bt_locale_free(&locale);
    return line;
}
