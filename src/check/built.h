/* The files of a built story, which player/dialogue/chapters.h describes. */
#pragma once

#include "check/survey.h"
#include "yarn/chapters/cut.h"
#include "yarn/compiler/compile.h"

typedef struct {
    const bt_program *program;
    const bt_sources *sources;
    const bt_json *tables; /* by locale, a list of the texts of its files; NULL for none */
    bt_cutting cutting;
} bt_building;

/* Writes { story, locales, files, code }: the project's two keys, with paths that lead from
 * `folder` on; each file's JSON or text by its name there; and the late parts that the story begins
 * with. */
void bt_built_put(const bt_building *building, const char *folder, bt_wire *wire);

/* The same for a project that has no error; null if it has no story, or a part of that is on
 * another site. For the lean module, the scenes' expressions go with it. */
void bt_survey_put_built(bt_survey *survey, const char *folder, bool is_lean, bt_wire *wire);
