/* Rows of a string table that are read, but not as their writer meant. */
#pragma once

#include "check/sheet.h"
#include "check/survey.h"

void bt_cells_check(bt_survey *survey, const bt_sheet *sheet);
