/* Puts values into a definition's text, in the player's language. */
#pragma once

#include "core/core.h"
#include "yarn/expression/template.h"
#include "yarn/text/render.h"

/* Zeroed at first, and released with bt_wording_free(). */
typedef struct {
    char *source;
    bt_template template;
    bt_locale plurals; /* the answers so far, for the text that is being filled */
    bool asked;
} bt_wording;

/* Gives new text, with one of `values` for each of the template's. Returns NULL if it has asked the
 * glue for a plural category, and is then to be called again. */
char *bt_wording_fill(bt_core *core, bt_wording *wording, bt_value *values);
void bt_wording_free(bt_wording *wording);

/* Appends a value as the player reads it. */
void bt_wording_write(const bt_core *core, bt_text *text, const bt_value *value);
