/* What came up in the seeds that were run. */
#pragma once

#include "action/declaration.h"

typedef enum {
    SIM_STORIES,
    SIM_STARVED,
    SIM_TRAPPED,
    SIM_TRIALS,
    SIM_UNCOMPARED,
    SIM_SAVED_AT_LINE,
    SIM_SAVED_MID_LINE,
    SIM_SAVED_MID_ACTION,
    SIM_SAVED_MID_SWITCH,
    SIM_SAVED_AT_CHOICE,
    SIM_SAVED_EXPLORING,
    SIM_SAVED_IN_ASK,
    SIM_SAVED_AT_END,
    SIM_LOADED_HERE,
    SIM_LOADED_AFRESH,
    SIM_BACK_AFTER_LOAD,
    SIM_STEPPED_BACK,
    SIM_BACK_TO_WAIT,
    SIM_PRESS_UNDONE,
    SIM_CAME_FORWARD,
    SIM_READ_AGAIN,
    SIM_SKIPPED,
    SIM_RECALLED,
    SIM_OUTAGES,
    SIM_WAITED,
    SIM_WAITED_TO_GO_BACK,
    SIM_SAVED_WAITING,
    SIM_STORES_FAILED,
    SIM_BUILT_ALIKE,
    SIM_COUNTS
} sim_count;

typedef struct {
    unsigned long counts[SIM_COUNTS], actions[BT_ACTIONS];
} sim_tally;

extern sim_tally tally;

void tally_add(const sim_tally *other);
/* Returns whether everything came up. */
bool tally_print(void);
