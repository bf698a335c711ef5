#include "player/screen/watch.h"

#include "load/late.h"
#include "player/screen/state.h"

static void begin_index(bt_screens *screens, bt_machine *machine) {
    const bt_program *program = machine->program;
    screens->slot_count = program->variables.count + program->counters + 1;
    screens->readers = bt_alloc(screens->slot_count * sizeof *screens->readers);
    machine->watched = screens->slot_count;
}

void bt_watch_begin(bt_core *core, bt_watch *watch, bt_expression *expression, bt_watcher *tell) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    bt_screens *screens = bt_screens_of(core);
    const bt_reads *reads = &expression->reads;
    if (!screens->readers) begin_index(screens, core->director->story.machine);
    *watch = (bt_watch){.expression = bt_expression_hold(expression),
                        .tell = tell,
                        .readings = bt_alloc(reads->slots.count * sizeof(bt_link))};
    BT_EACH (i, reads->slots)
        bt_list_append(&screens->readers[reads->slots.at[i]], &watch->readings[i], watch);
    if (reads->outside) bt_list_append(&screens->outside, &watch->outside, watch);
    bt_watch_stir(core, watch);
}

void bt_watch_end(bt_watch *watch) {
    if (!watch->expression) return;
    BT_EACH (i, watch->expression->reads.slots) bt_list_remove(&watch->readings[i]);
    bt_list_remove(&watch->outside);
    bt_list_remove(&watch->due);
    bt_list_remove(&watch->working);
    bt_evaluation_clear(&watch->evaluation);
    bt_expression_free(watch->expression);
    free(watch->readings);
    *watch = (bt_watch){0};
}

void bt_watch_stir(bt_core *core, bt_watch *watch) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    if (!watch->due.list) bt_list_append(&bt_screens_of(core)->due, &watch->due, watch);
}

static void stir_all(bt_core *core, const bt_list *watches) {
    for (const bt_link *link = watches->first; link; link = link->next)
        bt_watch_stir(core, link->owner);
}

void bt_watches_stir_outside(bt_core *core) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    stir_all(core, &bt_screens_of(core)->outside);
}

/* What a function writes while it is asked does not have the functions asked again, for ever. */
static void take_writes(bt_core *core, bt_screens *screens) {
    bt_machine *machine = core->director->story.machine;
    if (machine->written.count && !screens->working.first) stir_all(core, &screens->outside);
    while (machine->written.count) {
        uint32_t slot = BT_POP(machine->written);
        machine->slots.at[slot].written = false;
        for (const bt_link *link = screens->readers[slot].first; link; link = link->next) {
            bt_watch *watch = link->owner;
            if (!screens->working.first || !watch->outside.list) bt_watch_stir(core, watch);
        }
    }
}

static bt_progress work_out(bt_core *core, bt_screens *screens, bt_watch *watch) {
    bt_progress progress = bt_evaluate(core, &watch->evaluation, watch->expression);
    if (progress == BT_HELD_UP) return progress;
    if (!watch->working.list) bt_list_remove(&watch->due);
    bt_list_append(&screens->working, &watch->working, watch);
    if (progress == BT_ASKED) return progress;
    watch->tell(core, watch);
    if (bt_list_take(&screens->working)) bt_evaluation_clear(&watch->evaluation);
    return progress;
}

bool bt_watches_run(bt_core *core) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    bt_screens *screens = bt_screens_of(core);
    if (!screens->readers || bt_dialogue_is_calling(core)) return false;
    take_writes(core, screens);
    bool moved = false;
    if (screens->working.first) moved = work_out(core, screens, screens->working.first->owner);
    /* One that waits for its code lets the others by. */
    for (bt_link *held = NULL, *next; (next = held ? held->next : screens->due.first);) {
        bt_progress progress = work_out(core, screens, next->owner);
        if (progress == BT_ASKED) return true;
        held = progress == BT_HELD_UP ? next : NULL;
        moved |= progress == BT_EVALUATED;
    }
    return moved;
}
