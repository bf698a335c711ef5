#include "yarn/machine/wait.h"

#include "yarn/machine/state.h"

#include <assert.h>

bool bt_machine_detour(bt_machine *machine, const bt_title *title, bt_error *error) {
    assert(bt_machine_is_at_wait(machine) && !machine->runs.count);
    if (machine->now.detours == BT_MAX_DETOURS)
        return bt_fail(error, BT_LIMIT, "10,000 detours have not returned; use [Jump] to loop");
    bt_journal_diverge(&machine->journal);
    bt_push_detour(machine, machine->now.cues.at->statement);
    bt_clear_place(machine);
    machine->now.entering = title;
    return true;
}

bool bt_machine_leave_wait(bt_machine *machine, const bt_statement *from) {
    uint32_t level = machine->now.detours;
    while (level && !bt_is_wait(bt_detour(machine, level - 1))) level--;
    if (!level) return false;
    bt_journal_diverge(&machine->journal);
    while (machine->now.detours >= level) {
        bt_count_visit(machine, from);
        from = bt_detour(machine, --machine->now.detours);
    }
    bt_clear_place(machine);
    machine->now.past = from;
    return true;
}
