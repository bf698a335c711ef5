/* The result of a test. */
#pragma once

#include "tester/state.h"

void bt_report_put(bt_tester *t, bt_wire *wire);
