/* The story as `butai dev` serves it: built, so that a page compiles nothing, and with each file
 * made only when it is asked for. After an edit it is the same but for its revision. */
#pragma once

#include "check/built.h"
#include "check/revision.h"

/* Zeroed when new; released with bt_edition_free(), after the survey. */
typedef struct {
    bt_building building;
    bt_cut cut;
    unsigned code;
    bt_table strings; /* by locale, once its table has been read */
    bt_revision revision;
} bt_edition;

/* Writes the project's keys { story, locales }, with paths that lead from `folder` on; or null if
 * the story cannot be built. */
void bt_edition_open(bt_edition *self, bt_survey *survey, const char *folder, bt_wire *wire);
/* As bt_revision_check(). If that passes, the files have the edits from here on. */
bool bt_edition_revise(bt_edition *self, bt_survey *survey);
void bt_edition_free(bt_edition *self);

/* Writes the JSON or the text of the file that has this name in that folder, or null. */
void bt_edition_put_file(bt_edition *self, const char *name, bt_wire *wire);
/* Writes a list of the variables' names, or null if the project or its story cannot be read. */
void bt_edition_put_variables(const bt_edition *self, const bt_survey *survey, bt_wire *wire);
/* Writes the id that the line at a save's `place` has now, or null if it has gone. */
void bt_edition_put_whereabouts(const bt_edition *self, const bt_survey *survey,
                                const bt_json *place, bt_wire *wire);
