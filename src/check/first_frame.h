/* What a player must have before the first frame, so that a built page can ask for it all at once.
 */
#pragma once

#include "check/survey.h"

/* Writes a list of maps, each with a `media` and a `path`. A definition also has its `text`. A file
 * that a script or a style sheet brings in has the `url` that it is named by there, and the index
 * of that `parent`. */
void bt_first_frame_put(bt_survey *survey, bt_wire *wire);
