/* A jump forgets the detours under way. In a node that a button's Detour plays, that ends the wait,
 * which the author of a conversation that goes round seldom means. */
#pragma once

#include "check/survey.h"

/* Once the graph is whole. */
void bt_detours_check(bt_survey *survey);
