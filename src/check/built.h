/* The files of a built story, which player/dialogue/chapters.h describes. */
#pragma once

#include "check/survey.h"
#include "yarn/chapters/cut.h"
#include "yarn/compiler/compile.h"
#include "yarn/text/strings.h"

typedef struct {
    const bt_program *program;
    const bt_sources *sources;
    bt_json *tables; /* by locale, a list of the texts of its files; NULL for none */
    bt_cutting cutting;
} bt_building;

/* A project's, whose `tables` the caller frees. It has no `program` if the project has no story, or
 * if a part of that is on another site. */
bt_building bt_building_of(bt_survey *survey);
/* Whether it may ask has_any_content(). */
bool bt_file_probes(const bt_file *file);

/* Writes { story, locales, files, code }: the project's two keys, with paths that lead from
 * `folder` on; each file's JSON or text by its name there; and the late parts that the story begins
 * with. */
void bt_built_put(const bt_building *building, const char *folder, bt_wire *wire);

/* The same for a project that has no error, or null. For the lean module, the scenes' expressions
 * go with it. */
void bt_survey_put_built(bt_survey *survey, const char *folder, bool is_lean, bt_wire *wire);

/* The parts of that, for one file at a time. `table` is a member of `tables`. */

unsigned bt_building_code(const bt_building *building);
/* Of a chapter's file, or with a table, of its rows. The caller frees it. */
char *bt_built_name(const bt_json *table, uint32_t chapter);
/* The caller frees them. */
bt_strings bt_built_strings(const bt_json *table);
/* Puts the members `story` and `locales` of an open map. */
void bt_built_put_keys(const bt_json *tables, const char *folder, bt_wire *wire);
void bt_built_put_chapter(const bt_cut *cut, unsigned code, uint32_t chapter, bt_wire *wire);
void bt_built_put_rows(const bt_strings *strings, const bt_cut *cut, uint32_t chapter,
                       bt_wire *wire);
