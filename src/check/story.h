/* The project's Yarn files, as one program. */
#pragma once

#include "check/survey.h"

/* Compiles them, and adds each node to the graph. */
void bt_story_read(bt_survey *survey);
/* Looks for all that the lines and commands name. */
void bt_story_check(bt_survey *survey);
/* The same for the nodes that have been compiled anew, as yarn/compiler/revise.h does. */
void bt_story_check_revision(bt_survey *survey, const bt_program *revision);
/* Once the graph is whole: notes the nodes that nothing leads to. */
void bt_story_check_reach(bt_survey *survey);
void bt_story_notes_free(bt_survey *survey);
