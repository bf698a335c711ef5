/* Actions: what a button, a line or a command tells the stage to do. */
#pragma once

#include "scene/stage.h"

/* A list of actions, run one after another. */
typedef struct {
    bt_request request;
    bt_json *actions;
    const bt_json *running;
    bt_handle scene; /* where it began; once that has left, the current scene stands in */
    char *origin;    /* begins the message of a failure that is reported; may be NULL */
    bool skipping;   /* nothing takes time */

    /* The running action waits for the request's `awaited`, or for one of these. */
    double until;    /* a story time */
    bt_bundle image; /* after which the action runs again */
    bool decoded;
} bt_script;

/* Runs `actions`, which it takes. It rejects on the first that fails. */
bt_script *bt_actions_run(bt_core *core, bt_json *actions, const bt_scene *scene, bool skipping);
/* Runs a button's `action`. */
void bt_button_press(bt_core *core, const bt_object *button);
/* Ends the waits of a request from bt_actions_run(). Harmless on any other. */
void bt_actions_hurry(bt_request *request);

/* Adds an action of the author's, in place of an earlier one or a built-in one of that name. */
bt_thing *bt_action_define(bt_core *core, const char *name, bt_error *error);
