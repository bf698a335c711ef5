/* Asks a C program's plural rules what a browser would ask Intl.PluralRules. */
#pragma once

#include "yarn/text/render.h"

#include <butai/line.h>

/* Zeroed is English. */
typedef struct {
    butai_plural_rules *rules;
    void *user;
} bt_plurals;

/* The name of the number's category, for bt_locale_answer(). */
const char *bt_plural_category(const bt_plurals *plurals, double number, bool ordinal,
                               bool translated);
/* bt_render(), with every question answered. `strings` is NULL for the source's words. */
bt_line bt_render_with(const bt_plurals *plurals, const bt_strings *strings, const bt_cue *cue);
