#include "sim/tally.h"

#include <stdio.h>

sim_tally tally;

static const char *const labels[SIM_COUNTS] = {
    [SIM_STORIES] = "storms in which a story was read",
    [SIM_STARVED] = "storms that were refused memory",
    [SIM_TRAPPED] = "storms that ended in a trap",
    [SIM_TRIALS] = "trials, each with a story",
    [SIM_UNCOMPARED] = "trials that their story cut short",
    [SIM_SAVED_AT_LINE] = "loads compared, of a save at a line",
    [SIM_SAVED_MID_LINE] = "  in mid-line",
    [SIM_SAVED_MID_ACTION] = "  in mid-action",
    [SIM_SAVED_MID_SWITCH] = "  in mid-switch",
    [SIM_SAVED_AT_CHOICE] = "  at a choice",
    [SIM_SAVED_EXPLORING] = "  in Explore",
    [SIM_SAVED_IN_ASK] = "  in Ask",
    [SIM_SAVED_AT_END] = "  after the end",
    [SIM_LOADED_HERE] = "of those, into the same core",
    [SIM_LOADED_AFRESH] = "  into a fresh core",
    [SIM_BACK_AFTER_LOAD] = "  with a step back past the save",
    [SIM_STEPPED_BACK] = "steps back compared with the page as it was left",
    [SIM_BACK_TO_WAIT] = "  to an Explore",
    [SIM_PRESS_UNDONE] = "  over a button's change",
    [SIM_CAME_FORWARD] = "runs of N steps back and N forward",
    [SIM_READ_AGAIN] = "pages compared on reading on from a step back",
    [SIM_BUILT_ALIKE] = "plays compared, built and unbuilt",
    [SIM_SKIPPED] = "skips compared with reading",
    [SIM_RECALLED] = "pages opened with a persistent variable in storage",
    [SIM_OUTAGES] = "moves in an outage compared with a faultless play",
    [SIM_WAITED] = "  in which the game waited",
    [SIM_WAITED_TO_GO_BACK] = "  to go back",
    [SIM_SAVED_WAITING] = "  with a save made in the wait, and loaded",
    [SIM_STORES_FAILED] = "saves that the storage refused in an outage",
};

/* The player looks up an action's code only to run it, so the linker sends that call here. */
// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
bt_action_code __real_bt_declaration_code(const bt_declaration *declaration);

bt_action_code __wrap_bt_declaration_code(const bt_declaration *declaration) {
    bt_action_code code = __real_bt_declaration_code(declaration);
    tally.actions[code]++;
    return code;
}
// NOLINTEND(bugprone-reserved-identifier)

void tally_add(const sim_tally *other) {
    for (int i = 0; i < SIM_COUNTS; i++) tally.counts[i] += other->counts[i];
    for (int i = 0; i < BT_ACTIONS; i++) tally.actions[i] += other->actions[i];
}

bool tally_print(void) {
    bool whole = true;
    for (int i = 0; i < SIM_COUNTS; i++) {
        printf("%10lu %s\n", tally.counts[i], labels[i]);
        whole &= tally.counts[i] > 0;
    }
    for (bt_action_code code = 0; code < BT_ACTIONS; code++) {
        printf("%10lu runs of %s\n", tally.actions[code], bt_declaration_of(code)->name);
        whole &= tally.actions[code] > 0;
    }
    return whole;
}
