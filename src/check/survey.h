/* A survey reads a whole project without running it, and notes what would go wrong.
 *
 * Every verdict on a file is that of the parser which the player runs. What this folder adds is
 * what no player can know in advance: whether the things that the files name exist.
 *
 *   code.h          what the author's scripts and style sheets define and use
 *   definitions.h   project, scene and prefab files; objects.h looks inside them
 *   slips.h         an object of the wrong type, or with an expression outside `bind`
 *   story.h         the Yarn files; story_files.h, which they are; choices.h, misplaced options
 *   keywords.h      mistyped commands; habits.h, those of other languages
 *   lookalikes.h    lines that were meant as something else
 *   prose.h         words that are taken for Yarn's signs; speakers.h, the names before colons
 *   variables.h     variables that are likely misspelt
 *   actions.h       the actions of buttons, lines and commands; sprites.h, those that come too soon
 *   advice.h        what a failed action may have meant; channels.h, misspelt channels
 *   expressions.h   `if`, `bind` and values; within.h, their places inside a string
 *   extras.h        `persistent` and `gallery`; seen.h, the paths in seen()
 *   cast.h          the characters; looks.h, the layers that the story needs of them
 *   wings.h         their index
 *   transitions.h   the names of transitions
 *   motion.h        animations and sprite sheets
 *   loops.h         scenes whose dialogue leads straight back to them
 *   rooms.h         the actions of rooms, and endless waits; detours.h, jumps that lose one
 *   locales.h       what there is to translate, and what has been; strings.h updates a table
 *   cells.h         rows of a table that a quote or a separator has broken
 *   markup.h        the values of built-in tags; colors.h, those of [color]
 *   values.h        the text values that lines show, and those that name a bound file
 *   recordings.h    the lines that lack a recording, and the recordings that lack a line
 *   renamed.h       old names; missed.h, those that an earlier build's saves would still need
 *   built.h         the story as a site has it; edition.h, as `butai dev` serves it
 *   revision.h      the files that have been edited since
 *   first_frame.h   what a built page should begin to fetch; pictures.h, what a switch should
 */
#pragma once

#include "check/folder.h"
#include "check/graph.h"
#include "check/marks.h"
#include "file/check.h"
#include "yarn/program.h"

/* An error would stop or spoil the story. A warning may be meant. */
typedef enum { BT_ERROR, BT_WARNING } bt_severity;

/* A place in a file. Its line is not worked out until there is a fault. */
typedef struct {
    const char *file;
    const char *text;           /* all of the file's, with `at`, or with `root` and `node` */
    const char *at;             /* in `text` */
    const bt_json *root, *node; /* parsed from `text` */
    uint32_t line, column;      /* if there is no `text` */
    bt_stretch words;           /* in place of `column`: the word of these that a message quotes */
} bt_spot;

typedef struct {
    bt_severity severity;
    const char *file, *message;
    uint32_t line, column;
} bt_finding;

/* The project, a scene or a prefab. */
typedef struct {
    bt_media media;
    const char *name; /* NULL for the project */
    const bt_file *file;
    bt_json *root; /* of the file */
    bt_json *json; /* the root, or its part for a definition that is inline in the project */
    bt_check check;
    struct bt_resource *resource; /* NULL if nothing can be made of it */
    bt_vertex *vertex;            /* of a scene */
    bool faulty;                  /* some of its keys have been set aside, or all of it */
} bt_definition;

/* A name that some file uses, and where. */
typedef struct {
    const char *name;
    bt_spot spot;
} bt_use;

/* Words that the player reads, other than the story's lines. */
typedef struct {
    const char *words;
    const char *source; /* as a translator gets them, with {0} for the first value */
    uint32_t value_count;
    bt_spot spot;
} bt_label;

/* A text that a button's Set gives to a variable. */
typedef struct {
    const bt_variable *variable;
    bt_use text;
} bt_stored_text;

/* A channel that is not built in, as Play or Stop names it. */
typedef struct {
    bt_use use;
    bool is_stopped;
} bt_channel_use;

/* A button that switches the scene, and leaves the story where it is. */
typedef struct {
    const bt_vertex *from, *to;
} bt_door;

/* The words that one Show gives a character with `looks`, by their groups. */
typedef struct bt_look_use {
    const bt_json *character;
    bt_json *words;
    bt_spot spot;
    const struct bt_look_use *next; /* of that character, once all are known */
} bt_look_use;

/* Zeroed when new; released with bt_survey_free(). */
typedef struct {
    bt_folder *folder;
    const bt_json *glue; /* its built-in `transitions`, and the `words` of its interface */
    bt_arena arena;
    BT_ARRAY(bt_finding) findings;
    bt_graph graph;
    bool partial; /* some file could not be read, so a name that is not known may yet exist */

    struct bt_core *core; /* holds the sound definitions, as a player's would */
    bt_definition *project;
    BT_ARRAY(bt_definition *) definitions;
    struct bt_wings *wings;
    struct bt_code_notes *code;
    struct bt_story_notes *story;
    bt_table unlisted_names; /* the Yarn file outside the story that has each node or variable */
    bt_table object_ids;
    bt_table placed_ids;   /* those that a definition or a button may put on the stage */
    bool makes_any_object; /* a Show computes an id */
    bt_json *places;       /* of all the scenes, once an action has named one */
    bt_table known_places; /* the names that have been found there */
    BT_ARRAY(bt_use) object_uses;
    BT_ARRAY(bt_look_use) look_uses;
    BT_ARRAY(bt_channel_use) channel_uses;
    bool plays_any_channel; /* a Play computes one */
    BT_ARRAY(bt_label) labels;
    BT_ARRAY(bt_stored_text) stored_texts;
    BT_ARRAY(bt_door) doors;
    bt_table expressions;     /* each that compiled, by bt_expression_key() */
    bt_spot first_hotspot;    /* the action of a button with Detour or Resume; no `file` for none */
    bt_table file_variables;  /* the names of those that a key takes as a path */
    bt_table shown_variables; /* the names of those whose text a scene shows */
    bt_table saved_files;     /* the pictures and tracks that a save may name, as keys */
    bool saves_any_file;      /* an action computes one */
} bt_survey;

/* A copy that lives as long as the survey. */
char *bt_survey_keep(bt_survey *survey, const char *text);

/* Adds to `labels`, and lends that until the next. NULL if there are no words. */
bt_label *bt_survey_label(bt_survey *survey, const char *words, bt_spot spot);

/* Where a spot that has a `text` lies in that. */
const char *bt_spot_locate(const bt_survey *survey, const bt_spot *spot);

/* Whether a finding would still be kept, and so is worth placing. */
bool bt_has_room_for_finding(const bt_survey *survey, bt_severity severity);
void bt_note(bt_survey *survey, bt_severity severity, const bt_spot *spot, const char *format, ...)
    BT_PRINTF(4, 5);
/* Notes an error and clears it. With no `spot`, the error has its own place. */
void bt_note_error(bt_survey *survey, bt_severity severity, const bt_spot *spot, bt_error *error);
void bt_findings_put(bt_survey *survey, bt_wire *wire);

/* Marks a file as `named`, and the first time warns of its `defect`. Harmless on NULL. */
void bt_name_file(bt_survey *survey, const bt_spot *spot, bt_file *file);
/* The file at a path that is named at `spot`. NULL for a URL, or after noting that it is missing.
 */
bt_file *bt_expect_file(bt_survey *survey, const bt_spot *spot, const char *path, const char *what);
/* A file's text. NULL if it is yet to be given, or after noting that it is not text. */
const char *bt_expect_text(bt_survey *survey, bt_file *file);
/* If a Yarn file outside the story has the node or variable that an error quotes, makes that its
 * mend. */
void bt_explain_unlisted(const bt_survey *survey, bt_error *error);
/* The scene or node of that name. NULL after noting that there is none. */
bt_vertex *bt_expect_vertex(bt_survey *survey, const bt_spot *spot, bt_vertex_kind kind,
                            const char *name);
