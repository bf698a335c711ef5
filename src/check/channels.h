/* Channels of sound that are likely misspelt. Any name is one, so play has nothing to report. */
#pragma once

#include "check/survey.h"

void bt_channel_note(bt_survey *survey, const bt_spot *spot, const char *name, bool is_stopped);
void bt_channels_check(bt_survey *survey);
