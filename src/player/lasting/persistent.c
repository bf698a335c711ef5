#include "player/lasting/persistent.h"

#include "load/definition.h"
#include "load/late.h"
#include "player/lasting/record.h"
#include "player/lasting/state.h"
#include "yarn/machine/journal.h"
#include "yarn/machine/save.h"
#include "yarn/machine/state.h"

#include <math.h>

static bt_machine *machine_of(const bt_core *core) {
    return core->director->story.machine;
}

/* NULL unless it is persistent. */
static const bt_variable *variable_named(const bt_core *core, const char *name) {
    const bt_machine *machine = machine_of(core);
    const bt_variable *variable = bt_table_get(&machine->program->variables_by_name, name);
    return variable && machine->slots.at[variable->index].persistent ? variable : NULL;
}

const bt_variable *bt_persistent_find(const bt_program *program, const char *name,
                                      bt_error *error) {
    const bt_variable *variable = bt_program_variable(program, name, error);
    if (!variable || !variable->smart) return variable;
    bt_fail(error, BT_INVALID,
            "%s is a smart variable and keeps no value; list what it is computed from", name);
    return NULL;
}

void bt_persistent_mark(bt_core *core) {
    bt_machine *machine = machine_of(core);
    BT_JSON_EACH (name, bt_project_key(core, "persistent")) {
        bt_error error = {0};
        const bt_variable *variable =
            bt_persistent_find(machine->program, name->valuestring, &error);
        if (variable) {
            machine->slots.at[variable->index].persistent = true;
        } else {
            bt_error_prefix(&error, "persistent");
            bt_report(core, &error);
        }
    }
}

/* In one write, so that storage is never without a value. `replaced` may be NULL. */
static void replace_record(bt_core *core, const bt_json *record, const bt_json *replaced) {
    bt_json *added = cJSON_CreateArray();
    cJSON_AddItemToArray(added, bt_json_copy(record));
    bt_emit_remember(core, added, replaced);
    cJSON_Delete(added);
}

/* What a variable holds by a record, which may be NULL. Borrows its text. */
static bt_value value_by(const bt_json *record, const bt_variable *variable) {
    bt_value value = record ? bt_record_value(record, variable) : (bt_value){0};
    return value.kind ? value : variable->initial;
}

/* All that is not a number is one value. */
static bool is_same(const bt_value *a, const bt_value *b) {
    return bt_value_same(a, b) || (isnan(a->number) && isnan(b->number));
}

static void store(bt_core *core, const bt_variable *variable) {
    bt_json *kept = bt_lasting_of(core)->kept;
    const bt_json *earlier = bt_json_get(kept, variable->name);
    const bt_value *value = bt_machine_get(machine_of(core), variable);
    bt_value stored = value_by(earlier, variable);
    if (is_same(value, &stored)) return;
    bt_json *record = bt_record_new(core, variable, value, earlier);
    replace_record(core, record, earlier);
    bt_json_set(kept, variable->name, record);
}

void bt_persistent_store(bt_core *core, const char *name) {
    const bt_variable *variable = variable_named(core, name);
    if (variable) store(core, variable);
}

/* From storage, or from another tab. */

/* A later release may have its variable again, so it stays stored, and is exported. Returns whether
 * it is new. */
static bool keep_stray(bt_core *core, const bt_json *record) {
    bt_json *strays = bt_lasting_of(core)->strays;
    BT_JSON_EACH (stray, strays)
        if (bt_json_equal(stray, record)) return false;
    return cJSON_AddItemToArray(strays, bt_json_copy(record));
}

static void adopt(bt_core *core, const bt_variable *variable, const bt_json *record) {
    bt_value value = bt_record_value(record, variable);
    bt_slot_write(machine_of(core), variable->index, bt_value_copy(&value));
    bt_json_set(bt_lasting_of(core)->kept, variable->name, bt_json_copy(record));
    if (value.kind) return;
    bt_error warning = {0};
    bt_fail(&warning, BT_INVALID, "the stored %s no longer fits its type, so it starts afresh",
            variable->name);
    bt_warn(core, &warning);
}

/* Returns whether it comes into force. */
static bool recall(bt_core *core, const bt_json *record) {
    const bt_variable *variable = variable_named(core, bt_record_name(core, record));
    if (!variable) {
        keep_stray(core, record);
        return false;
    }
    store(core, variable); /* a change that has yet to be noted has its say too */
    const bt_json *present = bt_json_get(bt_lasting_of(core)->kept, variable->name);
    if (bt_json_equal(record, present)) return false;
    if (present && bt_record_outranks(present, record)) {
        replace_record(core, present, record);
        return false;
    }
    if (present) replace_record(core, record, present);
    adopt(core, variable, record);
    return true;
}

bool bt_persistent_recall(bt_core *core) {
    bt_json *records = bt_dialogue_of(core)->records;
    bool changed = false;
    while (records->child) {
        bt_json *record = cJSON_DetachItemViaPointer(records, records->child);
        if (bt_record_is_sound(record)) changed |= recall(core, record);
        cJSON_Delete(record);
    }
    return changed;
}

/* From elsewhere. */

/* How far a value is from the declared one. Only a number is further than 1. */
static double distance_of(const bt_value *value, const bt_variable *variable) {
    if (value->kind == BT_NUMBER && !variable->enumeration)
        return fabs(value->number - variable->initial.number);
    return value->kind && !bt_value_equal(value, &variable->initial);
}

static void merge(bt_core *core, const bt_variable *variable, const bt_value *value) {
    bt_machine *machine = machine_of(core);
    const bt_value *present = bt_machine_get(machine, variable);
    bt_error unfit = {0};
    if (distance_of(value, variable) > distance_of(present, variable))
        bt_machine_set(machine, variable->name, value, &unfit);
    bt_error_clear(&unfit);
    store(core, variable);
}

void bt_persistent_inherit(bt_core *core, const bt_json *variables) {
    assert(bt_late_is_here(core, BT_LASTING));
    BT_JSON_EACH (saved, variables) {
        const bt_variable *variable = variable_named(core, saved->string);
        if (!variable) continue;
        const char *name = bt_json_text(saved, "case");
        bt_value value = name ? bt_case_value(variable, name) : bt_value_load(saved);
        merge(core, variable, &value);
    }
}

void bt_persistent_import(bt_core *core, const bt_json *record) {
    const bt_variable *variable = variable_named(core, bt_record_name(core, record));
    if (variable) {
        bt_value value = bt_record_value(record, variable);
        merge(core, variable, &value);
    } else if (keep_stray(core, record)) {
        replace_record(core, record, NULL);
    }
}
