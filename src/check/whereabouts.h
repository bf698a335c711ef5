/* Where `butai dev` finds the line that was being read, once the story has been edited. */
#pragma once

#include "check/survey.h"

/* Writes the id that the line at a save's `place` has now, or null if it has gone. */
void bt_whereabouts_put(const bt_survey *survey, const bt_json *place, bt_wire *wire);
