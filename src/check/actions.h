/* What an action names: scenes, nodes, objects and files. */
#pragma once

#include "action/syntax.h"
#include "check/survey.h"

/* Stands for a {value} of the story's, as BT_UNKNOWN_VALUE does. */
#define BT_COMPUTED '\xFE'

typedef struct {
    const bt_spot *spot; /* NULL for an action that is checked elsewhere, and only adds its edge */
    bt_vertex *from;     /* may be NULL */
    const char *label;   /* the words of the button or the option, or NULL */
    const struct bt_statement *statement; /* NULL for a button */
} bt_action_site;

/* An argument that holds BT_COMPUTED may turn out to be anything. */
void bt_action_survey(bt_survey *survey, const bt_action_site *site, const bt_action *action);
/* Once every action has been seen: looks for the objects that they name. */
void bt_object_uses_check(bt_survey *survey);
