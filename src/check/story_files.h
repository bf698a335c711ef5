/* Which Yarn files the project's `story` stands for, and what is in those that it leaves out. */
#pragma once

#include "check/survey.h"

typedef BT_ARRAY(bt_file *) bt_files;

/* The Yarn files at any depth under a folder, in the order of the listing. The caller frees the
 * array. It is empty for the path of a file, or of nothing. */
bt_files bt_story_files_under(bt_folder *folder, const char *path);
/* A copy of a project whose `story` is a list with each folder's files in its place. The caller
 * frees it. */
bt_json *bt_story_files_expand(bt_folder *folder, const bt_json *project);

/* Once the story's files are `named`: fills `unlisted_names` from the other Yarn files. */
void bt_story_files_read_others(bt_survey *survey);
