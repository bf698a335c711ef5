#include "yarn/machine/save.h"

#include "yarn/machine/place.h"
#include "yarn/machine/state.h"

#include <assert.h>
#include <math.h>

/* How many neighbours a place remembers. Where the story goes on must survive a long cut. */
enum { NEAR = 6, FAR = 64, FARTHEST = 512 };

void bt_value_save(bt_wire *wire, const bt_value *value) {
    if (value->typed)
        bt_put(wire, "{ss}", "typed", value->text);
    else if (isfinite(value->number))
        bt_value_put(wire, value);
    else
        bt_put(wire, "{si}", "over", (value->number > 0) - (value->number < 0));
}

bt_value bt_value_load(const bt_json *json) {
    char *typed = cJSON_GetStringValue(bt_json_get(json, "typed"));
    if (typed) return (bt_value){.kind = BT_STRING, .text = typed, .typed = true};
    const bt_json *over = bt_json_get(json, "over");
    return over && cJSON_IsNumber(over) ? bt_number(over->valuedouble * INFINITY)
                                        : bt_value_of(json);
}

static void put_cue(const bt_program *program, const bt_cue *cue, uint32_t reach, bt_wire *wire) {
    bt_put(wire, "{s", "place");
    bt_place_put(wire, program, cue->statement, reach);
    bt_put(wire, "shsbs[", "inputs", (uint64_t)cue->statement->inputs, "enabled", cue->enabled,
           "values");
    for (uint32_t i = 0; i < cue->statement->value_count; i++) bt_value_save(wire, &cue->values[i]);
    bt_put(wire, "]}");
}

void bt_cue_save(const bt_program *program, const bt_cue *cue, bt_wire *wire) {
    put_cue(program, cue, NEAR, wire);
}

static void put_variable(const bt_variable *variable, const bt_value *value, bt_wire *wire) {
    const bt_case *named = value->kind ? bt_variable_case(variable, value) : NULL;
    bt_put_text(wire, variable->name);
    if (named)
        bt_put(wire, "{ss}", "case", named->name);
    else
        bt_value_save(wire, value);
}

/* The value to write for each slot; NULL for one that is left out. */
typedef const bt_value **chosen_slots;

static void put_slots(const bt_machine *machine, chosen_slots values, bt_wire *wire) {
    const bt_program *program = machine->program;
    bt_put(wire, "s{", "variables");
    BT_EACH (i, program->variables)
        if (values[i]) put_variable(program->variables.at[i], values[i], wire);
    bt_put(wire, "}s{", "visits");
    BT_EACH (i, program->titles) {
        const bt_title *title = program->titles.at[i];
        const bt_value *visits = values[bt_counter_slot(machine, title->counter)];
        if (visits) bt_put(wire, "sn", title->name, visits->number);
    }
    bt_put(wire, "}s[", "counts");
    BT_EACH (i, program->statements) {
        const bt_statement *statement = program->statements.at[i];
        const bt_value *count = values[bt_counter_slot(machine, statement->counter)];
        if (!count) continue;
        bt_put(wire, "{sns", "count", count->number, "place");
        bt_place_put(wire, program, statement, NEAR);
        bt_put(wire, "}");
    }
    bt_put(wire, "]");
}

static void put_member(const bt_program *program, const char *key, const bt_statement *statement,
                       uint32_t reach, bt_wire *wire) {
    if (!statement) return;
    bt_put_text(wire, key);
    bt_place_put(wire, program, statement, reach);
}

/* `reach` is that of the place which the story goes on from. */
static void put_moment(const bt_program *program, const bt_moment *moment, uint32_t reach,
                       bt_wire *wire) {
    bt_put(wire, "shs[", "random", (uint64_t)moment->random, "cues");
    BT_EACH (i, moment->cues) put_cue(program, &moment->cues.at[i], i ? NEAR : reach, wire);
    bt_put(wire, "]");
    if (moment->entering) bt_put(wire, "ss", "entering", moment->entering->name);
    put_member(program, "again", moment->again, reach, wire);
    if (!moment->cues.count || moment->past != moment->cues.at->statement)
        put_member(program, "past", moment->past, reach, wire);
}

void bt_machine_save(const bt_machine *machine, bt_wire *wire) {
    assert(!machine->runs.count);
    chosen_slots values = bt_alloc(machine->slots.count * sizeof *values);
    BT_EACH (i, machine->slots) {
        const bt_value *value = &machine->slots.at[i].value;
        bool is_variable = i < machine->program->variables.count;
        if (machine->slots.at[i].persistent) continue;
        if (is_variable ? value->kind != BT_UNSET : value->number > 0) values[i] = value;
    }
    bt_put(wire, "{si", "version", BT_STORY_SAVE_VERSION);
    put_slots(machine, values, wire);
    free(values);
    bt_put(wire, "s[", "detours");
    for (uint32_t i = 0; i < machine->now.detours; i++)
        bt_place_put(wire, machine->program, bt_detour(machine, i), FAR);
    bt_put(wire, "]");
    put_moment(machine->program, &machine->now, FARTHEST, wire);
    bt_put(wire, "}");
}

/* The old values of the slots that the changes from `first` up to `end` wrote. The caller frees it.
 */
static chosen_slots overwritten(const bt_machine *machine, uint32_t first, uint32_t end) {
    const bt_journal *journal = &machine->journal;
    assert(first <= end && end <= journal->applied);
    chosen_slots values = bt_alloc(machine->slots.count * sizeof *values);
    while (end > first) {
        const bt_change *change = &journal->changes.at[--end - journal->first_change];
        values[change->slot] = &change->value;
    }
    return values;
}

static void put_detours_at(const bt_machine *machine, const bt_checkpoint *mark, bt_wire *wire) {
    chosen_slots since = overwritten(machine, mark->changes, machine->journal.applied);
    bt_put(wire, "s[", "detours");
    for (uint32_t level = 0; level < mark->moment.detours; level++) {
        const bt_value *old = since[bt_detour_slot(machine, level)];
        const bt_statement *from = old ? machine->program->statements.at[(uint32_t)old->number]
                                       : bt_detour(machine, level);
        bt_place_put(wire, machine->program, from, NEAR);
    }
    bt_put(wire, "]");
    free(since);
}

void bt_machine_save_earlier(const bt_machine *machine, uint32_t mark, uint32_t later,
                             bt_wire *wire) {
    const bt_journal *journal = &machine->journal;
    const bt_checkpoint *checkpoint = bt_journal_mark(journal, mark);
    uint32_t end =
        later == BT_PRESENT ? journal->applied : bt_journal_mark(journal, later)->changes;
    chosen_slots values = overwritten(machine, checkpoint->changes, end);
    bt_put(wire, "{");
    put_slots(machine, values, wire);
    free(values);
    put_detours_at(machine, checkpoint, wire);
    put_moment(machine->program, &checkpoint->moment, NEAR, wire);
    bt_put(wire, "}");
}
