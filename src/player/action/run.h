/* Running actions: what a button, a line or a command tells the game to do.
 *
 * sequence.c takes them in turn, and waits. run.c, which runs each, is late code. */
#pragma once

#include "action/binding.h"
#include "player/action/own.h"
#include "scene/stage.h"

/* Actions that run one after another. It rejects on the first that fails. */
typedef struct {
    bt_request request;
    bt_actions actions;
    uint32_t begun; /* how many of them */
    bool in_own;    /* the last of those is the author's */

    /* Its maker may set these. */
    bt_handle scene;  /* where it began; once that has left, the current scene stands in */
    bt_handle button; /* whose press it is */
    bool yields;      /* if the story is held up from here on, so is its next action */
    bool skipping;    /* nothing takes time */
    bool by_game;     /* what it plays or attaches ends with the game */
    char *origin;     /* begins the message of a failure: a button, or with `line` a file */
    uint32_t line, column;

    /* Before it runs, a direction waits for its late parts, and then for its pictures. After, any
     * action waits for `until` and the request's `awaited`. */
    bt_bundle files;
    bool has_files; /* the second of those waits has begun */
    double until;   /* a story time */
    bt_error error;

    /* For player/rooms/press.h. */
    uint32_t
        asked; /* how many actions will have begun after the one that the scripts answered for */
    bool stepped;
} bt_sequence;

/* Takes `actions`. The first runs when the core is next at rest. */
bt_sequence *bt_sequence_new(bt_core *core, bt_actions actions);
/* The same for a script. While an action of the author's runs, these are taken to be part of it. */
bt_sequence *bt_sequence_from_code(bt_core *core, bt_actions actions);
/* Whether a switch has yet to build its scene. An action that ran now would fall on the old scene
 * or on the new, by how fast their files came. */
bool bt_scene_is_coming(const bt_core *core);
/* The actions of a button, and none for any other object. The caller frees them. */
bt_actions bt_button_actions(const bt_object *object);
/* Whether it is there to be pressed. Takes NULL. */
bool bt_button_is_enabled(const bt_object *button);
/* Runs a button's `action`. */
void bt_button_press(bt_core *core, const bt_object *button);

/* Runs a sequence's next action, or begins the wait for its files. False if it has set `error`. */
bool bt_sequence_step(bt_core *core, bt_sequence *self);
/* Whether an action can lead to a load or a step back. */
bool bt_action_may_restore(bt_action_code code);
/* Whether an action must wait for BT_BASICS, or for BT_CINEMA. */
bool bt_action_uses(const bt_binding *arguments, bt_part part);
