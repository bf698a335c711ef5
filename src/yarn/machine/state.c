/* The machine's data: variables, counters, detours and cues. */
#include "yarn/machine/state.h"

bt_cue bt_cue_copy(const bt_cue *cue) {
    bt_cue copy = *cue;
    uint32_t count = cue->statement->value_count;
    copy.values = count ? bt_alloc(count * sizeof(bt_value)) : NULL;
    for (uint32_t i = 0; i < count; i++) copy.values[i] = bt_value_copy(&cue->values[i]);
    return copy;
}

void bt_cue_free(bt_cue *cue) {
    for (uint32_t i = 0; cue->values && i < cue->statement->value_count; i++)
        free(cue->values[i].text);
    free(cue->values);
    *cue = (bt_cue){0};
}

void bt_cues_free(bt_cues *cues) {
    BT_EACH (i, *cues) bt_cue_free(&cues->at[i]);
    BT_FREE(*cues);
}

void bt_clear_place(bt_machine *machine) {
    bt_moment *now = &machine->now;
    bt_cues_free(&now->cues);
    *now = (bt_moment){.detours = now->detours, .random = now->random};
}

uint32_t bt_counter_slot(const bt_machine *machine, uint32_t counter) {
    return machine->program->variables.count + counter;
}

uint32_t bt_detour_slot(const bt_machine *machine, uint32_t level) {
    return bt_counter_slot(machine, machine->program->counters + 1 + level);
}

bt_machine *bt_machine_new(const bt_program *program, uint32_t seed) {
    bt_machine *machine = bt_alloc(sizeof *machine);
    machine->program = program;
    machine->now.random = seed;
    machine->slots.count = machine->slots.capacity = bt_detour_slot(machine, 0);
    machine->slots.at = bt_alloc(machine->slots.count * sizeof(bt_slot));
    return machine;
}

void bt_machine_free(bt_machine *machine) {
    if (!machine) return;
    bt_clear_place(machine);
    bt_journal_clear(&machine->journal);
    BT_EACH (i, machine->slots) free(machine->slots.at[i].value.text);
    BT_EACH (i, machine->stack) free(machine->stack.at[i].text);
    free(machine->result.text);
    free(machine->slots.at);
    free(machine->changed.at);
    free(machine->written.at);
    free(machine->entered.at);
    free(machine->runs.at);
    free(machine->stack.at);
    free(machine->returns.at);
    free(machine->candidates.at);
    free(machine);
}

bool bt_machine_is_free(const bt_machine *machine, bt_error *error) {
    return !machine->runs.count ||
           bt_fail(error, BT_STATE,
                   "the story is waiting for a function; do this after it returns");
}

bool bt_machine_reset(bt_machine *machine, uint32_t seed, bt_error *error) {
    if (!bt_machine_is_free(machine, error)) return false;
    bt_journal_clear(&machine->journal);
    BT_EACH (i, machine->slots)
        if (machine->slots.at[i].value.kind && !machine->slots.at[i].persistent)
            bt_slot_write(machine, i, (bt_value){0});
    bt_clear_place(machine);
    machine->now = (bt_moment){.random = seed};
    machine->steps = machine->work = 0;
    return true;
}

void bt_slot_swap(bt_machine *machine, uint32_t slot, bt_value *value) {
    bt_slot *held = &machine->slots.at[slot];
    bt_value old = held->value;
    held->value = *value;
    *value = old;
    if (slot < machine->watched && !held->written) {
        held->written = true;
        BT_PUSH(machine->written, slot);
    }
    if (slot >= machine->program->variables.count || held->changed) return;
    held->changed = true;
    BT_PUSH(machine->changed, slot);
}

void bt_slot_write(bt_machine *machine, uint32_t slot, bt_value value) {
    bt_slot_swap(machine, slot, &value);
    bt_journal_note(machine, slot, value);
}

const bt_variable *bt_machine_take_changed(bt_machine *machine) {
    if (!machine->changed.count) return NULL;
    uint32_t slot = BT_POP(machine->changed);
    machine->slots.at[slot].changed = false;
    return machine->program->variables.at[slot];
}

const bt_value *bt_machine_get(const bt_machine *machine, const bt_variable *variable) {
    const bt_value *value = &machine->slots.at[variable->index].value;
    return value->kind ? value : &variable->initial;
}

bool bt_machine_set(bt_machine *machine, const char *name, const bt_value *value, bt_error *error) {
    const bt_variable *variable = bt_program_variable(machine->program, name, error);
    if (!variable || !bt_variable_accepts(variable, value, error)) return false;
    bt_slot_write(machine, variable->index, bt_value_copy(value));
    return true;
}

double bt_counter(const bt_machine *machine, uint32_t counter) {
    return machine->slots.at[bt_counter_slot(machine, counter)].value.number;
}

void bt_count(bt_machine *machine, uint32_t counter) {
    if (counter)
        bt_slot_write(machine, bt_counter_slot(machine, counter),
                      bt_number(bt_counter(machine, counter) + 1));
}

/* Detours live in slots, so that a mark costs the same however many are under way. */
void bt_push_detour(bt_machine *machine, const bt_statement *from) {
    uint32_t slot = bt_detour_slot(machine, machine->now.detours++);
    if (slot == machine->slots.count) BT_PUSH(machine->slots, (bt_slot){0});
    bt_slot_write(machine, slot, bt_number(from->index));
}

const bt_statement *bt_detour(const bt_machine *machine, uint32_t level) {
    double index = machine->slots.at[bt_detour_slot(machine, level)].value.number;
    return machine->program->statements.at[(uint32_t)index];
}

/* A Weyl sequence through MurmurHash3's finaliser: one word of state, and any seed will do. */
double bt_random(bt_machine *machine) {
    uint32_t bits = machine->now.random += 0x9E3779B9U;
    bits = (bits ^ bits >> 16) * 0x85EBCA6BU;
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U;
    return (bits ^ bits >> 16) / 0x1p32;
}
