/* The switch: from one full-screen scene to the next. */
#pragma once

#include "scene/stage.h"

/* The seven steps. The first two run together, as do the fade and the walk of the last. */
typedef enum {
    BT_FADING_OUT,  /* 1. load, and 2. meanwhile fade */
    BT_EXITING,     /* 3. onExit, and 4. the DOM goes: the point of no return */
    BT_LOADING,     /* 5. wait for the rest, until the deadline */
    BT_ADDING,      /* 6. add the new scene to the page... */
    BT_TYPESETTING, /*    ...and wait for its fonts */
    BT_FADING_IN,   /* 7. fade in, and meanwhile mount */
    BT_FADING_BACK, /* instead of 3, when the new scene cannot be had */
} bt_step;

typedef struct {
    bt_request request;
    bt_step step;
    bt_bundle bundle; /* until the scene takes it over */
    bt_json *options;
    bt_error error;
    char *from; /* the name of the scene that it replaces */
    double duration, deadline;
    double waiting_since, built_at;
    bt_handle scene;
    bool fonts_ready;
    const bt_bundle *shown; /* the scene's, as the switch resolves */

    /* A caller may set these. */
    bool restores; /* the scene is the stored one */
    bool quiet;    /* the scene's `dialogue` key is left alone */
    void (*prepare)(bt_core *core, bt_handle preparer); /* before the scene is revealed */
    bt_handle preparer;
} bt_switch;

/* Begins a switch, and supersedes the one under way; or returns that one, if it is the same.
 * NULL if the options are bad, or after too many redirects. */
bt_switch *bt_switch_to(bt_core *core, bt_resource *definition, const bt_json *options,
                        bt_error *error);
/* Fails with `limit` for one redirect too many. */
bool bt_may_redirect(uint32_t in_a_row, bt_error *error);
/* Supersedes the switch under way with none. */
void bt_switch_abandon(bt_core *core);
void bt_switch_fonts_ready(bt_core *core, bt_handle scene);

/* The duration of a switch that gives none. */
double bt_switch_default_fade(const bt_core *core);
/* Whether a switch has yet to show its scene. */
bool bt_switch_pending(const bt_core *core);
/* With no switch pending: opens the curtain, shows the current scene and unlocks input. */
bool bt_switch_settle(bt_core *core);

/* Makes the current scene leave, and the attached ones that are not persistent, or all. */
void bt_clear_stage(bt_core *core, bool all);
