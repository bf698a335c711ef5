/* A story that `butai build` has compiled and cut up. It is BT_CHAPTERS.
 *
 * Its first file is the project's `story`, and has chapter 0. A project's table has the rows of
 * that chapter, and those that are of no line. Each other chapter is a file beside the first, with
 * one beside each table. It is fetched as the story nears it, and then stays. */
#pragma once

#include "load/late.h"
#include "yarn/text/strings.h"

typedef BT_ARRAY(uint32_t) bt_chapter_list;

/* The path of a chapter's file, given that of the story or of a table. The caller frees it. */
char *bt_chapter_path(const char *first, uint32_t number);

/* The first file is here. Returns what bt_code_of_yarn() found at the build. */
unsigned bt_chapters_open(bt_core *core);
/* Gives the director its program. */
bool bt_chapters_begin(bt_core *core, bt_error *error);
void bt_chapters_free(bt_core *core);

/* Has the game wait for the chapter that the story has come to, and fetches those that it may come
 * to next. Returns whether it began anything. */
bool bt_chapters_follow(bt_core *core);

/* Loads some chapters, and takes their list; with an empty one, all. NULL if they are here. */
bt_request *bt_chapters_load(bt_core *core, bt_list *owner, bt_chapter_list numbers);

/* For a change of language: loads a table's files for the chapters that are here, or gives NULL if
 * it need not; and then adds their rows. */
bt_request *bt_chapters_load_rows(bt_core *core, bt_list *owner, const char *table);
bool bt_chapters_add_rows(bt_core *core, const char *table, bt_strings *strings, bt_error *error);
