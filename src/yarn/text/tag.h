/* The syntax of one markup tag. */
#pragma once

#include "yarn/machine/machine.h"

typedef struct {
    char *name;          /* owned; empty for [/] */
    bt_json *properties; /* owned; each is still the author's text, with its quotes and its {0} */
    bool closing, self_closing;
} bt_markup_tag;

/* Reads the tag whose [ is at `at`. Returns what follows it, or NULL if it is malformed. Either
 * way the caller frees `tag`. */
const char *bt_tag_read(const char *at, bt_markup_tag *tag);
void bt_tag_free(bt_markup_tag *tag);

/* Whether a story or a string table may have a tag that the built-in box needs late code for. */
bool bt_tags_need_code(const char *source);

/* Appends a property's text. Each % becomes `percent`, unless that is NULL. */
void bt_property_write(bt_text *text, const bt_cue *cue, const char *raw, const char *percent);
/* The tag's properties as numbers, bools and strings, in a map that the caller frees. */
bt_json *bt_tag_properties(const bt_markup_tag *tag, const bt_cue *cue);
