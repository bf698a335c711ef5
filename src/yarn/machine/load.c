/* Reads a save into a spare machine, whose state the real one takes only if all went well. */
#include "yarn/machine/save.h"

#include "yarn/machine/detours.h"
#include "yarn/machine/journal.h"
#include "yarn/machine/place.h"
#include "yarn/machine/state.h"
#include "yarn/machine/wait.h"

#include <math.h>

typedef struct {
    bt_machine *machine;
    const bt_json *save;
    bt_error *warning, *error;
} loader;

static bool damaged(loader *l, const char *key) {
    return bt_fail(l->error, BT_INVALID, "the save is damaged in its story's '%s'; load another",
                   key);
}

static bool is_count(const bt_json *json) {
    double count = json && cJSON_IsNumber(json) ? json->valuedouble : -1;
    return count >= 0 && count <= UINT32_MAX && count == floor(count);
}

static bool load_variables(loader *l, const bt_json *variables) {
    BT_JSON_EACH (saved, cJSON_IsObject(variables) ? variables : NULL) {
        bt_value value = bt_value_load(saved);
        const char *name = bt_json_text(saved, "case");
        if (!value.kind && !name && !cJSON_IsNull(saved)) return false;
        const bt_variable *variable =
            bt_table_get(&l->machine->program->variables_by_name, saved->string);
        if (!variable || variable->smart) continue;
        for (const bt_case *c = variable->enumeration ? variable->enumeration->cases : NULL; c;
             c = c->next)
            if (bt_equal(c->name, name)) value = c->value;
        if (cJSON_IsNull(saved))
            bt_slot_write(l->machine, variable->index, (bt_value){0});
        else if (!bt_machine_set(l->machine, variable->name, &value, l->warning))
            bt_fail(l->warning, BT_INVALID,
                    "the saved %s no longer fits its type, so it starts afresh", variable->name);
    }
    return cJSON_IsObject(variables);
}

static void set_counter(loader *l, uint32_t counter, const bt_json *count) {
    if (counter)
        bt_slot_write(l->machine, bt_counter_slot(l->machine, counter),
                      bt_number(count->valuedouble));
}

static bool load_visits(loader *l, const bt_json *visits) {
    BT_JSON_EACH (count, cJSON_IsObject(visits) ? visits : NULL) {
        const bt_title *title = bt_table_get(&l->machine->program->titles_by_name, count->string);
        if (!is_count(count)) return false;
        if (title) set_counter(l, title->counter, count);
    }
    return cJSON_IsObject(visits);
}

static bool load_counts(loader *l, const bt_json *counts) {
    BT_JSON_EACH (saved, counts) {
        bt_found found;
        const bt_json *count = bt_json_get(saved, "count");
        if (!is_count(count) ||
            !bt_place_find(l->machine->program, bt_json_get(saved, "place"), &found))
            return false;
        if (found.statement) set_counter(l, found.statement->counter, count);
    }
    return cJSON_IsArray(counts);
}

bool bt_save_is_stranded(bt_error *error, const char *what, const char *name) {
    return bt_fail(error, BT_NOT_FOUND,
                   "this save is in a part of the game that an update has taken out (the %s '%s'); "
                   "it has been kept, so load another or begin again",
                   what, name);
}

/* A detour that has given way to its lines is no loss to warn of. */
static void mend_detours(loader *l, const bt_found *found) {
    if (bt_detours_lead_to(l->machine, found->title, found->old)) bt_error_clear(l->warning);
}

static void warn_of(loader *l, const bt_json *place) {
    bt_fail(l->warning, BT_NOT_FOUND,
            "'%s' is no longer in the node '%s', so the save resumes earlier",
            bt_json_text(place, "text"), bt_json_text(place, "node"));
}

/* Finds a place that the story must go on from, and warns if it has gone. */
static bool find(loader *l, const char *key, const bt_json *place, bt_found *found) {
    if (!bt_place_find(l->machine->program, place, found)) return damaged(l, key);
    if (!found->title) return bt_save_is_stranded(l->error, "node", bt_json_text(place, "node"));
    mend_detours(l, found);
    if (!found->statement) warn_of(l, place);
    return true;
}

/* What to go on after: the statement, else the last before it, else its node's header. */
static const bt_statement *nearest(const loader *l, const bt_found *found) {
    if (found->statement) return found->statement;
    return found->previous ? found->previous
                           : l->machine->program->statements.at[found->title->first->first];
}

/* One whose node has gone is not come back to. */
static bool load_detours(loader *l, const bt_json *detours) {
    BT_JSON_EACH (place, detours) {
        bt_found found;
        if (!bt_place_find(l->machine->program, place, &found)) return damaged(l, "detours");
        if (found.title) mend_detours(l, &found);
        if (!found.statement) warn_of(l, place);
        if (!found.title) continue;
        if (l->machine->now.detours == BT_MAX_DETOURS) return damaged(l, "detours");
        bt_push_detour(l->machine, nearest(l, &found));
    }
    return cJSON_IsArray(detours) || damaged(l, "detours");
}

static bool is_cue(const bt_json *saved) {
    const bt_json *values = bt_json_get(saved, "values");
    BT_JSON_EACH (value, values)
        if (!bt_value_load(value).kind) return false;
    double kind = bt_json_number(bt_json_get(saved, "place"), "kind", -1);
    return cJSON_IsArray(values) && kind >= BT_IS_LINE && kind <= BT_IS_COMMAND;
}

/* Whether the statement's expressions are those that gave the saved values. */
static bool has_same_inputs(const bt_json *saved, const bt_statement *statement) {
    return statement && bt_json_number(saved, "inputs", statement->inputs) == statement->inputs;
}

/* False if the statement takes another number of values. */
static bool fill_cue(const bt_json *saved, const bt_statement *statement, bt_cue *cue) {
    const bt_json *values = bt_json_get(saved, "values");
    if ((uint32_t)cJSON_GetArraySize(values) != statement->value_count) return false;
    bt_value *next = bt_alloc(statement->value_count * sizeof *next);
    *cue = (bt_cue){statement, next, bt_json_flag(saved, "enabled", true)};
    BT_JSON_EACH (item, values) {
        bt_value value = bt_value_load(item);
        *next++ = bt_value_copy(&value);
    }
    return true;
}

bool bt_cue_load(const bt_program *program, const bt_json *saved, bt_cue *cue) {
    const bt_json *place = bt_json_get(saved, "place");
    bt_found found;
    if (!is_cue(saved) || !bt_place_find(program, place, &found) || !found.statement) return false;
    const bt_statement *now = found.statement;
    /* The same words with the old values are still what the player read. */
    bool same_line = now->kind == BT_IS_LINE && bt_equal(now->text, bt_json_text(place, "text"));
    return (same_line || has_same_inputs(saved, now)) && fill_cue(saved, now, cue);
}

/* Whether the cues are one line or command, or exactly the options of one prompt. */
static bool is_whole(const bt_program *program, const bt_cues *cues) {
    const bt_statement *first = cues->at->statement;
    if (first->kind != BT_IS_OPTION) return cues->count == 1;
    uint32_t count = 0;
    bool enabled = false;
    for (uint32_t i = first->node->first; i < first->node->end; i++) {
        const bt_statement *option = program->statements.at[i];
        if (option->kind != BT_IS_OPTION || option->before != first->before) continue;
        if (count == cues->count || cues->at[count].statement != option) return false;
        enabled |= cues->at[count++].enabled;
    }
    return enabled && count == cues->count;
}

/* Gets ready to show a statement afresh, or the line before it if it has gone. */
static bool show_again(loader *l, const char *key, const bt_json *place) {
    bt_moment *now = &l->machine->now;
    bt_found found;
    if (!find(l, key, place, &found)) return false;
    const bt_statement *statement = found.statement;
    if (!statement && !found.previous) now->entering = found.title;
    if (!statement) now->again = found.line;
    if (statement && (statement->kind == BT_IS_LINE || statement->kind == BT_IS_OPTION))
        now->again = statement;
    else if (!now->past)
        now->past = nearest(l, &found);
    return true;
}

static bool load_cues(loader *l, const bt_json *cues) {
    bt_moment *now = &l->machine->now;
    const bt_json *survivor = NULL;
    bt_found shown_at = {0};
    bool intact = true;
    BT_JSON_EACH (saved, cues) {
        bt_found found;
        bt_cue cue;
        const bt_json *place = bt_json_get(saved, "place");
        if (!is_cue(saved) || !bt_place_find(l->machine->program, place, &found))
            return damaged(l, "cues");
        if (found.statement && !survivor) {
            survivor = place;
            shown_at = found;
        }
        intact = intact && has_same_inputs(saved, found.statement) &&
                 fill_cue(saved, found.statement, &cue);
        if (intact) BT_PUSH(now->cues, cue);
    }
    if (!cJSON_IsArray(cues)) return damaged(l, "cues");
    if (!cues->child) return true;
    if (!intact || !is_whole(l->machine->program, &now->cues)) {
        bt_cues_free(&now->cues);
        return show_again(l, "cues", survivor ? survivor : bt_json_get(cues->child, "place"));
    }
    const bt_statement *shown = now->cues.at->statement;
    mend_detours(l, &shown_at);
    now->stop = shown->kind == BT_IS_LINE     ? BT_STOP_LINE
                : shown->kind == BT_IS_OPTION ? BT_STOP_OPTIONS
                                              : BT_STOP_COMMAND;
    now->repeat = now->stop != BT_STOP_COMMAND;
    if (!now->past && now->stop != BT_STOP_OPTIONS) now->past = shown;
    return true;
}

static bool load_place(loader *l) {
    bt_moment *now = &l->machine->now;
    const bt_json *past = bt_json_get(l->save, "past"), *again = bt_json_get(l->save, "again");
    const bt_json *entering = bt_json_get(l->save, "entering");
    if (entering) {
        if (!entering->valuestring) return damaged(l, "entering");
        now->entering = bt_program_title(l->machine->program, entering->valuestring, l->error);
        return now->entering || bt_save_is_stranded(l->error, "node", entering->valuestring);
    }
    if (past) {
        bt_found found;
        if (!find(l, "past", past, &found)) return false;
        now->past = nearest(l, &found);
    }
    return again ? show_again(l, "again", again) : load_cues(l, bt_json_get(l->save, "cues"));
}

static bool check_version(loader *l) {
    double version = bt_json_number(l->save, "version", 0);
    if (version > BT_STORY_SAVE_VERSION)
        return bt_fail(l->error, BT_INVALID, "the save is from a newer version; update the game");
    return version == BT_STORY_SAVE_VERSION || damaged(l, "version");
}

static bool load(loader *l) {
    const bt_json *save = l->save, *random = bt_json_get(save, "random");
    if (!is_count(random)) return damaged(l, "random");
    l->machine->now.random = (uint32_t)random->valuedouble;
    if (!load_variables(l, bt_json_get(save, "variables"))) return damaged(l, "variables");
    if (!load_visits(l, bt_json_get(save, "visits"))) return damaged(l, "visits");
    if (!load_counts(l, bt_json_get(save, "counts"))) return damaged(l, "counts");
    return load_detours(l, bt_json_get(save, "detours")) && load_place(l);
}

bool bt_machine_load(bt_machine *machine, const bt_json *save, bt_error *warning, bt_error *error) {
    bt_machine *spare = bt_machine_new(machine->program, 0);
    loader l = {spare, save, warning, error};
    bool loaded = check_version(&l) && load(&l) && bt_machine_reset(machine, 0, error);
    if (loaded) {
        bt_machine_become(machine, spare);
    } else {
        bt_error_clear(warning);
    }
    bt_machine_free(spare);
    return loaded;
}

bt_machine *bt_machine_load_earlier(const bt_machine *later, const bt_json *saved, bool *exact) {
    bt_machine *machine = bt_machine_new(later->program, 0);
    bt_machine_become(machine, later);
    bt_clear_place(machine);
    machine->now.detours = 0;
    bt_error warning = {0}, error = {0};
    bool loaded = load(&(loader){machine, saved, &warning, &error});
    *exact = loaded && !warning.code && (machine->now.repeat || bt_machine_is_at_wait(machine));
    machine->now.repeat = false; /* the player has read it */
    bt_error_clear(&warning);
    bt_error_clear(&error);
    return machine;
}
