/* The text of a definition, with values in it: "Gold: {$gold}".
 *
 * Braces hold a value only if what is in them compiles, and names a variable or a function. Any
 * others are text. */
#pragma once

#include "yarn/expression/expression.h"

/* A run of literal text, a value, or braces that look like a value and are text all the same. */
typedef struct {
    uint32_t start, end;       /* in bytes of the text, with any braces */
    bt_expression *expression; /* NULL for text */
    /* Of text in braces that has a $variable or a call in it: why it is no value, and the offset in
     * the whole text of what is wrong. It is for `butai check`, and no fault in play. */
    bt_error doubt;
    uint32_t fault;
} bt_piece;

/* Its pieces cover the text, in order. Zeroed when empty. */
typedef struct {
    BT_ARRAY(bt_piece) pieces;
    uint32_t value_count;
} bt_template;

bt_template bt_template_read(const bt_program *program, const char *text);
void bt_template_free(bt_template *template);

/* The text as a string table has it, with {0} for its first value. The id of its row is "text:" and
 * the text as it was written. The caller frees it. */
char *bt_template_numbered(const bt_template *template, const char *text);
