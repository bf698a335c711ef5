/* The project file, and every scene and prefab, whether or not anything names it. */
#pragma once

#include "check/survey.h"

/* Parses them. Leaves survey->project NULL if there is none to go by. */
void bt_definitions_read(bt_survey *survey);
/* Looks for all that they name. */
void bt_definitions_check(bt_survey *survey);
/* The same for the new text of one scene's file, which the core is not given. False if it is no
 * scene that the survey has, or is malformed. */
bool bt_definitions_check_edited(bt_survey *survey, bt_file *file);
void bt_definitions_free(bt_survey *survey);

bt_spot bt_definition_spot(const bt_definition *definition, const bt_json *node);
/* Looks for the file that `path` names. */
void bt_definition_check_path(bt_survey *survey, const bt_definition *definition,
                              const bt_json *path, bt_media media);

typedef enum { BT_NO_PLAYER, BT_SOME_PLAYERS, BT_ALL_PLAYERS } bt_audience;

/* Who fetches a font, by its `locales` and the project's. */
bt_audience bt_font_audience(const bt_survey *survey, const bt_json *font);
