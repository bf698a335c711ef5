/* Hands a project that has been surveyed to the tester. */
#pragma once

#include "check/survey.h"
#include "tester/tester.h"

/* Zeroed when new; released with bt_testing_free(), before its survey is. */
typedef struct {
    bt_testee testee;
    bt_tester *tester;
} bt_testing;

/* Fails if the player cannot open the project. */
bool bt_testing_begin(bt_testing *self, bt_survey *survey, bt_error *error);
/* The call TEST: begins, unless it has, and does a moment's work. */
void bt_testing_work(bt_testing *self, bt_survey *survey, double seconds, bt_wire *reply,
                     bt_error *error);
void bt_testing_free(bt_testing *self);
