/* Surveys a small project, and compares what is found. */
#pragma once

#include "check/folder.h"
#include "yarn/play.h"

#include <criterion/criterion.h>
#include <stddef.h>

/* In JSON, ' stands for ". The scene `a` begins the node Start, and there is a bare scene `b`. */
typedef struct {
    const char *yarn;      /* main.yarn; the lines of a START() begin on line 3 */
    const char *keys;      /* of the project, beside `start` */
    const char *story;     /* that key, if it is not ['main.yarn'] */
    const char *files[12]; /* a path, its text, another path … */
    const char *script;    /* what web/cli/script.ts has read in page.js */
} sample;

#define MIRA                                                                                       \
    .keys = "'characters': {'mira': {'name': 'Mira', 'image': 'mira {}.png'}}",                    \
    .files = {"mira calm.png", "picture"}

/* The caller frees it. */
bt_folder folder_of(const sample *project);

/* Each finding, in order, must begin as the next of `expected` does, with no file for main.yarn:
 * "3:1: error: no scene". */
void expect_findings(sample project, const char *const *expected);
#define FINDS(project, ...) expect_findings(project, (const char *const[]){__VA_ARGS__, NULL})
#define IS_QUIET(project) expect_findings(project, (const char *const[]){NULL})
#define SAMPLE(...) ((sample){__VA_ARGS__})
