/* Who speaks each line. Whatever stands before a colon is a speaker, so a slip makes a new one. */
#pragma once

#include "check/survey.h"
#include "yarn/text/render.h"

/* Keeps what bt_speakers_check() needs of a line. */
void bt_speakers_note(bt_survey *survey, const bt_statement *statement, const bt_line *line);
/* Once every line has been noted: warns of names that are misspelt, of words that are taken for a
 * name, and of names that are taken for words. */
void bt_speakers_check(bt_survey *survey);
