/* A player finds a character by going through the whole cast, which for every line of a long story
 * would take too long. So during a survey the core's cast waits in the wings, and only the one
 * who was last asked for is there for the player's functions to find. */
#pragma once

#include "check/survey.h"

void bt_wings_open(bt_survey *survey);
/* Puts the whole cast back. */
void bt_wings_close(bt_survey *survey);

/* As bt_character_named() and bt_character_speaking(). */
const bt_json *bt_survey_character(bt_survey *survey, const char *id);
const bt_json *bt_survey_speaker(bt_survey *survey, const char *speaker);
