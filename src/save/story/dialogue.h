/* The sections "caption" and "dialogue": the history, and how far the cue in hand has come. */
#pragma once

#include "director/director.h"
#include "save/sections.h"

/* Whether every plural that they need has been answered. If not, `locale.question` is the next. */
bool bt_dialogue_can_capture(bt_director *director);

/* How many of its pages a save can go back to. */
enum { BT_SAVED_STEPS = 30 };

/* The pages that a save keeps are those from `first` to `last` for which bt_page_is_saved(). */
bt_page_range bt_saved_pages(const bt_director *director);
bool bt_page_is_saved(const bt_director *director, uint32_t number);
