/* Imports a script, and compares what it becomes. */
#pragma once

#include "support/importing.h"

#include <criterion/criterion.h>

#define START "label start:\n"

/* The caller frees it. */
bt_json *imported(const char *script);
const char *text_of(const bt_json *answer, const char *path);

/* `yarn` is to be in the story, and `left` statements are not carried over. */
void expect(const char *script, const char *yarn, int left);
/* In `json`, ' stands for ". */
void expect_in_project(const char *script, const char *json);
void expect_in_file(const char *script, const char *path, const char *part);
