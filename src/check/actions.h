/* What an action names: scenes, nodes, objects and files. */
#pragma once

#include "check/survey.h"

/* Stands for a {value} of the story's, as BT_UNKNOWN_VALUE does. */
#define BT_COMPUTED '\xFE'

typedef struct {
    const bt_spot *spot; /* NULL for an action that is checked elsewhere, and only adds its edge */
    bt_vertex *from;     /* may be NULL */
    const char *label;   /* the words of the button or the option, or NULL */
} bt_action_site;

/* `action` is a list of strings, as in base/action.h. An argument that holds BT_COMPUTED
 * leaves only the action's name to be checked. */
void bt_action_survey(bt_survey *survey, const bt_action_site *site, const bt_json *action);
/* Once every action has been seen: looks for the objects that they name. */
void bt_object_uses_check(bt_survey *survey);
