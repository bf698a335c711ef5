/* The compiled story. */
#pragma once

#include "check/survey.h"
#include "yarn/compiler/compile.h"
#include "yarn/text/render.h"

/* A line that has a speaker, or may be meant to. */
typedef struct {
    const bt_statement *statement;
    const char *name;
    const char *false_colon;   /* what follows the name, if that is no colon */
    bool is_face, is_sentence; /* the colon seems to belong to one */
} bt_utterance;

typedef enum { BT_MAKES, BT_CLEARS, BT_NEEDS_OBJECT, BT_NEEDS_PICTURE } bt_staging_kind;

/* What an action of the story's does with the objects that no definition has. */
typedef struct {
    bt_staging_kind kind;
    const char *id; /* NULL for any */
    const bt_statement *statement;
    bt_spot spot;
} bt_staging;

typedef struct bt_story_notes {
    bt_sources sources;
    bt_program *program; /* NULL if there is no story, or if it is `unread` */
    bool unread;
    bt_table mended_lines; /* see keywords.h */
    bt_names variables;
    bt_table asked; /* the names of the variables that an Ask sets */
    BT_ARRAY(bt_utterance) utterances;
    BT_ARRAY(bt_staging) stagings; /* in the order of the statements */
} bt_story_notes;

/* A place for findings: in the Yarn files, and about a statement. */
bt_spot bt_origin_spot(const bt_origin *origin);
bt_spot bt_statement_spot(const bt_statement *statement);

/* As bt_program_variable(), for a story that has compiled. */
const bt_variable *bt_story_variable(bt_survey *survey, const char *name, bt_error *error);
