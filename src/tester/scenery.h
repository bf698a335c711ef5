/* What the scenes and prefabs read of the story, and where they lead. */
#pragma once

#include "tester/code.h"
#include "tester/tester.h"
#include "yarn/expression/expression.h"

/* A place in a file. */
typedef struct {
    const char *file;
    uint32_t line, column;
} bt_site;

/* An expression in a scene. */
typedef struct {
    bt_expression *expression;
    bool decides; /* what can be pressed and by what name, or whether there is an error */
    const bt_variable *given; /* by Set; else NULL */
} bt_scene_use;

typedef struct {
    const bt_scene_source *source;
    uint32_t index;
    BT_ARRAY(bt_scene_use) uses;
    bt_actions actions;            /* of all its buttons */
    BT_ARRAY(const char *) inside; /* the names of its prefabs and nested scenes */
    bool moves;                    /* one of its buttons can move the game */
} bt_scene_notes;

typedef struct {
    const bt_program *program;
    BT_ARRAY(bt_scene_notes) scenes;
} bt_scenery;

void bt_scenery_read(bt_scenery *scenery, const bt_testee *testee, const bt_program *program);
void bt_scenery_free(bt_scenery *scenery);

/* Where a button has this `action`: in `file` if there is one there, else in any. */
bt_site bt_scenery_site(const bt_scenery *scenery, const char *file, const char *action);

/* Appends the slots that an expression reads, or the values in a text. Each returns whether it
 * depends on nothing else. */
bool bt_scenery_add_reads(const bt_program *program, const char *source, bt_indices *slots);
bool bt_scenery_add_text_reads(const bt_program *program, const char *text, bt_indices *slots);

/* Whether it is one of the actions that save, load, go back or read on. They lead only to where a
 * game has been, or would come anyway, so the tester makes them do nothing. */
bool bt_action_is_replay(const char *name);

typedef enum {
    BT_BUTTON_IDLES, /* it changes nothing that can matter */
    BT_BUTTON_IS_HOTSPOT,
    BT_BUTTON_MOVES, /* at any time */
} bt_button_kind;

/* Appends to `written`, which may be NULL, the variables that it sets. */
bt_button_kind bt_button_read(const bt_program *program, const char *action, bt_indices *written);
