/* The compiled story. */
#pragma once

#include "check/survey.h"
#include "yarn/compiler/compile.h"
#include "yarn/text/render.h"

typedef struct bt_story_notes {
    bt_sources sources;
    bt_program *program; /* NULL if there is no story, or if it is `unread` */
    bool unread;
} bt_story_notes;

/* A place for findings: in the Yarn files, and about a statement. */
bt_spot bt_origin_spot(const bt_origin *origin);
bt_spot bt_statement_spot(const bt_statement *statement);
