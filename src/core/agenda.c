#include "core/agenda.h"

void bt_then(bt_core *core, bt_work *work, const void *thing, int detail) {
    BT_PUSH(core->agenda, (bt_task){work, bt_id(thing), detail});
}

uint32_t bt_agenda_depth(bt_core *core) {
    /* The newest tasks are turned over, so that the first of them is on top of the stack. */
    bt_task *tasks = core->agenda.at;
    for (uint32_t low = core->sealed, high = core->agenda.count; low + 1 < high; low++, high--) {
        bt_task swapped = tasks[low];
        tasks[low] = tasks[high - 1];
        tasks[high - 1] = swapped;
    }
    return core->sealed = core->agenda.count;
}

bool bt_agenda_step(bt_core *core, uint32_t floor) {
    if (bt_agenda_depth(core) <= floor) return false;
    bt_task task = BT_POP(core->agenda);
    core->sealed--;
    void *thing = bt_find(core, task.handle, BT_ANY);
    if (thing || !task.handle) task.work(core, thing, task.detail);
    return true;
}
