/* Fonts that name their `locales`, which only the players of those languages fetch.
 *
 * For anyone else such a font is spared: it counts as loaded, so whatever holds it waits for
 * nothing.
 */
#pragma once

#include "load/resource.h"

/* Whether a font's definition is for a locale. Its `zh` covers `zh-Hant` too. */
bool bt_font_suits(const bt_json *font, const char *locale);

/* Has the fonts of the language that is coming, or else of the one in use, loaded wherever they are
 * held. While none is coming, it also takes all others off the page. */
void bt_fonts_follow(bt_core *core);
/* Whether one that is needed now is still on its way. */
bool bt_fonts_are_loading(const bt_core *core);
