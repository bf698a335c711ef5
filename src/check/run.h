/* Takes the parts of a survey in their order. */
#pragma once

#include "check/survey.h"

/* What it finds holds only if no file of the folder is then wanted. `glue` is borrowed. */
void bt_survey_run(bt_survey *survey, bt_folder *folder, const bt_json *glue);
void bt_survey_free(bt_survey *survey);
