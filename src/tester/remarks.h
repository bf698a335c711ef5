/* What has been found. Each is kept once, with the shortest way to it. */
#pragma once

#include "tester/state.h"

bt_site bt_site_of(const bt_origin *origin);
/* Where the play has come to: its last statement, else its button, else the project. */
bt_site bt_site_of_play(const bt_tester *t);

/* One that no play leads to, unless the caller gives it a way. NULL if there are too many. */
bt_remark *bt_remark_add(bt_tester *t, bt_remark_kind kind, bt_site site, const char *format, ...)
    BT_PRINTF(4, 5);
/* One that the play under way has come to. */
void bt_remark_on_play(bt_tester *t, bt_remark_kind kind, bt_site site, const char *message);
/* The play is followed no further, for a reason that makes the test not exhaustive. */
void bt_remark_give_up(bt_tester *t, bt_site site, const char *reason);
void bt_remarks_free(bt_tester *t);
