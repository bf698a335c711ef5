/* The actions that come with Butai. */
#pragma once

#include "action/action.h"

enum { BT_MAX_ACTION_ARGUMENTS = 4 };

/* An action's arguments, read. One that was left out is NULL, and its number is NaN. */
typedef struct {
    bt_core *core;
    bt_script *script;
    bt_scene *scene; /* may be NULL */
    const char *text[BT_MAX_ACTION_ARGUMENTS];
    double number[BT_MAX_ACTION_ARGUMENTS]; /* a duration is in milliseconds */
    bt_error *error;
} bt_act;

typedef struct {
    const char *name;
    /* A letter for each argument: t text, s a scene's name, n a number, d a duration. An optional
     * one is a capital, and an optional text is passed over when a duration stands in its place. */
    const char *arguments;
    const char *usage;
    bool (*run)(const bt_act *act); /* NULL for one that the dialogue carries out */
} bt_action_type;

/* Ends with a NULL name. */
const bt_action_type *bt_action_types(void);

/* Reads an action's arguments into a act that has its `core` and `error`. NULL on failure. */
const bt_action_type *bt_act_read(bt_act *act, const bt_json *action);

/* A duration of the act, or `otherwise`; 0 while skipping. */
double bt_act_duration(const bt_act *act, int index, double otherwise);

/* The image that Show names: a path, or an expression that fills a character's pattern. NULL for
 * none. The caller frees it. */
char *bt_show_path(const bt_core *core, const char *id, const char *image);
/* The sounds that Play names: "a.ogg|a.mp3" is a list to choose from. The caller frees it. */
bt_json *bt_play_sources(const char *text);

/* Preloads what an action would need, at low priority. Scenes only if the project predicts. */
void bt_action_guess(bt_core *core, const bt_json *action);
