#include "yarn/machine/save.h"

#include "yarn/machine/place.h"
#include "yarn/machine/state.h"

#include <math.h>

/* How many neighbours a place remembers. Where the story goes on must survive a long cut. */
enum { NEAR = 6, FAR = 64, FARTHEST = 512 };

static void put_value(bt_wire *wire, const bt_value *value) {
    if (isfinite(value->number))
        bt_value_put(wire, value);
    else
        bt_put(wire, "{si}", "over", (value->number > 0) - (value->number < 0));
}

static void put_cue(const bt_program *program, const bt_cue *cue, uint32_t reach, bt_wire *wire) {
    bt_put(wire, "{s", "place");
    bt_place_put(wire, program, cue->statement, reach);
    bt_put(wire, "shsbs[", "inputs", (uint64_t)cue->statement->inputs, "enabled", cue->enabled,
           "values");
    for (uint32_t i = 0; i < cue->statement->value_count; i++) put_value(wire, &cue->values[i]);
    bt_put(wire, "]}");
}

void bt_cue_save(const bt_program *program, const bt_cue *cue, bt_wire *wire) {
    put_cue(program, cue, NEAR, wire);
}

static void put_variables(const bt_machine *machine, bt_wire *wire) {
    bt_put(wire, "s{", "variables");
    BT_EACH (i, machine->program->variables) {
        const bt_variable *variable = machine->program->variables.at[i];
        const bt_value *value = &machine->slots.at[i].value;
        if (!value->kind) continue;
        const bt_case *named = bt_variable_case(variable, value);
        bt_put(wire, "s", variable->name);
        if (named)
            bt_put(wire, "{ss}", "case", named->name);
        else
            put_value(wire, value);
    }
    bt_put(wire, "}");
}

static void put_counts(const bt_machine *machine, bt_wire *wire) {
    const bt_program *program = machine->program;
    bt_put(wire, "s{", "visits");
    BT_EACH (i, program->titles) {
        double visits = bt_counter(machine, program->titles.at[i]->counter);
        if (visits > 0) bt_put(wire, "sn", program->titles.at[i]->name, visits);
    }
    bt_put(wire, "}s[", "counts");
    BT_EACH (i, program->statements) {
        double count = bt_counter(machine, program->statements.at[i]->counter);
        if (count == 0) continue;
        bt_put(wire, "{sns", "count", count, "place");
        bt_place_put(wire, program, program->statements.at[i], NEAR);
        bt_put(wire, "}");
    }
    bt_put(wire, "]");
}

static void put_member(const bt_program *program, const char *key, const bt_statement *statement,
                       bt_wire *wire) {
    if (!statement) return;
    bt_put(wire, "s", key);
    bt_place_put(wire, program, statement, FARTHEST);
}

void bt_machine_save(const bt_machine *machine, bt_wire *wire) {
    const bt_program *program = machine->program;
    const bt_moment *now = &machine->now;
    bt_put(wire, "{sish", "version", BT_STORY_SAVE_VERSION, "random", (uint64_t)now->random);
    put_variables(machine, wire);
    put_counts(machine, wire);
    bt_put(wire, "s[", "detours");
    for (uint32_t i = 0; i < now->detours; i++)
        bt_place_put(wire, program, bt_detour(machine, i), FAR);
    bt_put(wire, "]s[", "cues");
    BT_EACH (i, now->cues) put_cue(program, &now->cues.at[i], i ? NEAR : FARTHEST, wire);
    bt_put(wire, "]");
    if (now->entering) bt_put(wire, "ss", "entering", now->entering->name);
    put_member(program, "again", now->again, wire);
    if (!now->cues.count || now->past != now->cues.at->statement)
        put_member(program, "past", now->past, wire);
    bt_put(wire, "}");
}
