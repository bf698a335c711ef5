/* "Did you mean" among any number of names, at a cost for each question that does not grow with
 * that number. */
#pragma once

#include "base/arena.h"
#include "base/suggest.h"
#include "base/table.h"
#include "yarn/compiler/lexer.h"

/* Whether a text is one of the words of `list`, which spaces part. Takes NULL. */
bool bt_is_among(const char *word, const char *list);
bool bt_token_is_among(bt_token word, const char *list);
/* Puts a text in small letters, and returns it. */
char *bt_make_lower(char *text);

/* Zeroed when empty; released with bt_names_free(). */
typedef struct {
    BT_ARRAY(const char *) all; /* borrowed */
    /* The first `indexed` of them, in small letters: whole, and with any one character left out. */
    bt_table whole, shortened;
    uint32_t indexed;
    uint32_t compared; /* in searches of them all */
    bt_arena keys;
} bt_names;

void bt_names_add(bt_names *names, const char *name);
void bt_names_free(bt_names *names);

/* The name that differs from this one in letter case at most, or NULL. */
const char *bt_names_folded(bt_names *names, const char *wrong);
/* The most alike. One that is a single edit away is always found; one that is further, only until
 * the searches for those have used up their allowance. */
bt_suggestion bt_names_suggest(bt_names *names, const char *wrong);
/* For a name that may well be meant: one of which it looks like a slip of the fingers, rather than
 * a relative such as `Guard 2`, `Guards` or `Maria` for `Mario`. Else NULL. */
const char *bt_names_mistyped(bt_names *names, const char *name);
