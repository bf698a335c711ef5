/* What the box holds: one line and those that it extends, or a page or a chat that fills. */
#pragma once

#include "director/director.h"

/* A page or a chat shows no more than this many entries before the present one. */
enum { BT_BOX_ENTRIES = 50 };

/* As the action Box has it. Any other name, and NULL, is the default box's. */
const char *bt_box_name(bt_box box);
bt_box bt_box_named(const char *name);

/* These two hold from the page in view, or with none from the next. Another box begins empty. */
void bt_box_change(bt_director *director, bt_box box);
void bt_box_empty(bt_director *director);
/* How the page in view is shown, or with none the next will be. */
bt_framing *bt_box_framing(bt_director *director);

/* Stands for a speaker whose name the player typed, who is none of the cast whatever it says. */
#define BT_TYPED_SPEAKER BT_UNKNOWN_VALUE

/* Who speaks a line that would come after the page `before`, and whether it extends that. The
 * caller frees the name, which may be NULL. */
char *bt_box_speaker(const bt_book *book, uint32_t before, const bt_cue *cue, bool *extends);
/* Gives the current page its `speaker` and `extends`, once it has its cue. */
void bt_box_join(bt_book *book);
/* The page that begins the line which this one is part of. */
const bt_page *bt_box_head(const bt_book *book, uint32_t number);

/* The page whose line is in view, alone or over its options; 0 if there is none. */
uint32_t bt_box_line(const bt_director *director);
/* The pages that are in the box before that one. */
bt_page_range bt_box_earlier(bt_director *director);
