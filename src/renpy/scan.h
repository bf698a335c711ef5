/* Reads the words of one logical line. Each function passes white space first, and takes nothing
 * if what it looks for is not next. */
#pragma once

#include "renpy/pool.h"

typedef struct {
    bt_arena *arena; /* for all that is read */
    const char *at;
    uint32_t depth, terms; /* of the expression that is being read, and of all so far */
} rpy_scan;

bool rpy_is_done(rpy_scan *scan);
/* The same, but a colon may come first. */
bool rpy_is_head_done(rpy_scan *scan);
bool rpy_take(rpy_scan *scan, const char *sign);
bool rpy_keyword(rpy_scan *scan, const char *keyword);

/* These give NULL for none. A name is Python's, and with dots a label's or a variable's. A word is
 * one of an image's name. */
const char *rpy_name(rpy_scan *scan);
const char *rpy_dotted_name(rpy_scan *scan);
const char *rpy_word(rpy_scan *scan);

/* A string as Python reads it. */
const char *rpy_python_string(rpy_scan *scan);
/* One as a statement does, where a run of white space is one space. One in triple quotes is a text
 * for each of its paragraphs. */
bool rpy_spoken_strings(rpy_scan *scan, rpy_words *texts);
