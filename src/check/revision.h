/* A quick look at the files that have been edited since a survey, so that `butai dev` need not wait
 * for the next. It finds what is wrong within those files. What an edit breaks in another file, and
 * whatever takes the whole story to tell, is left to that survey. */
#pragma once

#include "check/survey.h"

/* Zeroed when new; released with bt_revision_free(), after the survey. */
typedef struct {
    bt_table edited; /* the latest bt_file at each path */
    /* Every one that has been made, since the survey's notes point into them. */
    BT_ARRAY(bt_program *) programs;
    const bt_program
        *program;   /* the edited Yarn files, as of the last check that passed; or NULL */
    unsigned code;  /* what bt_code_of_yarn() has found in them */
    bool probes;    /* as bt_file_probes() */
    bool is_beyond; /* a file has changed that cannot be looked at alone */
} bt_revision;

/* Takes the new bytes of a file that the folder has. */
void bt_revision_edit(bt_revision *self, bt_folder *folder, const char *path, const uint8_t *bytes,
                      size_t size);
/* Whether the edited files have just the errors that they had. If not, or if that cannot be told,
 * the project needs a new survey. The findings of this one stay as they are. */
bool bt_revision_check(bt_revision *self, bt_survey *survey);
void bt_revision_free(bt_revision *self);
