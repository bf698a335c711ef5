#include "yarn/machine/journal.h"

#include "yarn/machine/state.h"

#include <assert.h>
#include <string.h>

static bt_moment copy_moment(const bt_moment *moment) {
    bt_moment copy = *moment;
    copy.cues.capacity = copy.cues.count;
    copy.cues.at = bt_alloc(copy.cues.count * sizeof(bt_cue));
    BT_EACH (i, copy.cues) copy.cues.at[i] = bt_cue_copy(&moment->cues.at[i]);
    return copy;
}

bt_checkpoint *bt_journal_mark(const bt_journal *journal, uint32_t mark) {
    assert(mark - journal->first_mark < journal->marks.count);
    return &journal->marks.at[mark - journal->first_mark];
}

static void truncate_to(bt_journal *journal, uint32_t marks, uint32_t changes) {
    while (journal->marks.count > marks) bt_cues_free(&BT_POP(journal->marks).moment.cues);
    while (journal->changes.count > changes) free(BT_POP(journal->changes).value.text);
}

void bt_journal_diverge(bt_journal *journal) {
    truncate_to(journal, journal->current + 1 - journal->first_mark,
                journal->applied - journal->first_change);
}

void bt_journal_clear(bt_journal *journal) {
    uint32_t next = journal->first_mark + journal->marks.count;
    truncate_to(journal, 0, 0);
    free(journal->marks.at);
    free(journal->changes.at);
    *journal =
        (bt_journal){.first_mark = next, .oldest = next, .current = next, .epoch = journal->epoch};
}

void bt_journal_note(bt_machine *machine, uint32_t slot, bt_value old) {
    bt_journal *journal = &machine->journal;
    uint32_t *epoch = &machine->slots.at[slot].epoch;
    /* Only a slot's first change after a mark matters, so a loop does not fill the journal. */
    if (!journal->marks.count || *epoch == journal->epoch || machine->slots.at[slot].persistent) {
        free(old.text);
        return;
    }
    *epoch = journal->epoch;
    bt_journal_diverge(journal);
    BT_PUSH(journal->changes, (bt_change){slot, old});
    journal->applied++;
}

uint32_t bt_machine_mark(bt_machine *machine) {
    bt_journal *journal = &machine->journal;
    bt_journal_diverge(journal);
    journal->current = journal->first_mark + journal->marks.count;
    journal->epoch++;
    BT_PUSH(journal->marks, (bt_checkpoint){copy_moment(&machine->now), journal->applied});
    return journal->current;
}

bool bt_machine_has_mark(const bt_machine *machine, uint32_t mark) {
    const bt_journal *journal = &machine->journal;
    return mark >= journal->oldest && mark - journal->first_mark < journal->marks.count;
}

bool bt_machine_go_to(bt_machine *machine, uint32_t mark) {
    bt_journal *journal = &machine->journal;
    if (machine->runs.count || !bt_machine_has_mark(machine, mark)) return false;
    const bt_checkpoint *target = bt_journal_mark(journal, mark);
    while (journal->applied != target->changes) {
        uint32_t number =
            journal->applied > target->changes ? --journal->applied : journal->applied++;
        bt_change *change = &journal->changes.at[number - journal->first_change];
        bt_slot_swap(machine, change->slot, &change->value);
    }
    bt_clear_place(machine);
    machine->now = copy_moment(&target->moment);
    journal->current = mark;
    journal->epoch++;
    return true;
}

bool bt_value_same(const bt_value *a, const bt_value *b) {
    return a->kind == b->kind && a->number == b->number && bt_equal(a->text, b->text) &&
           a->typed == b->typed;
}

void bt_machine_become(bt_machine *machine, const bt_machine *other) {
    assert(machine->program == other->program && !machine->runs.count);
    bt_journal_diverge(&machine->journal);
    while (machine->slots.count < other->slots.count) BT_PUSH(machine->slots, (bt_slot){0});
    BT_EACH (i, other->slots) {
        const bt_value *value = &other->slots.at[i].value;
        const bt_slot *own = &machine->slots.at[i];
        if (!own->persistent && !bt_value_same(value, &own->value))
            bt_slot_write(machine, i, bt_value_copy(value));
    }
    bt_clear_place(machine);
    machine->now = copy_moment(&other->now);
}

void bt_machine_drop_marks(bt_machine *machine, uint32_t mark) {
    bt_journal *journal = &machine->journal;
    if (mark > journal->current) mark = journal->current;
    while (journal->oldest < mark)
        bt_cues_free(&bt_journal_mark(journal, journal->oldest++)->moment.cues);

    /* Closing the gap only once it is half the array keeps the cost of a drop constant. */
    uint32_t marks = journal->oldest - journal->first_mark;
    if (marks * 2 <= journal->marks.count) return;
    uint32_t changes = bt_journal_mark(journal, journal->oldest)->changes - journal->first_change;
    for (uint32_t i = 0; i < changes; i++) free(journal->changes.at[i].value.text);
    journal->marks.count -= marks;
    journal->changes.count -= changes;
    memmove(journal->marks.at, journal->marks.at + marks,
            journal->marks.count * sizeof(bt_checkpoint));
    if (changes)
        memmove(journal->changes.at, journal->changes.at + changes,
                journal->changes.count * sizeof(bt_change));
    journal->first_mark += marks;
    journal->first_change += changes;
}
