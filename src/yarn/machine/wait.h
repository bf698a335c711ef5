/* The wait of <<Explore>>, as the machine has it: a command that the host can make detours from.
 * Such a detour comes back to the command itself, where any other goes on after its statement. */
#pragma once

#include "yarn/machine/machine.h"

static inline bool bt_is_wait(const bt_statement *statement) {
    return statement->kind == BT_IS_COMMAND && (bt_equal_folded(statement->text, "Explore") ||
                                                bt_equal_folded(statement->text, "Explore()"));
}

static inline bool bt_machine_is_at_wait(const bt_machine *machine) {
    return machine->now.stop == BT_STOP_COMMAND && bt_is_wait(machine->now.cues.at->statement);
}

/* These two are late code. */

/* From the wait that it is at, gets ready to run a node. Fails with `limit`, changing nothing. */
bool bt_machine_detour(bt_machine *machine, const bt_title *title, bt_error *error);
/* Leaves the detours that were made from the innermost wait, and gets ready to go on after that.
 * `from` is where it stands. Returns false, changing nothing, if it is in none. */
bool bt_machine_leave_wait(bt_machine *machine, const bt_statement *from);
