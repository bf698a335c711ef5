/* Sets that stand side by side succeed or fail together. So each is first worked out on trial, with
 * the values of those before it lent to the machine behind its journal's back. They are lent only
 * while it runs, as the host may reset or load the game between two. Only once all have a value is
 * the step made, and are they written. */
#include "player/rooms/set.h"

#include "load/late.h"
#include "player/action/act.h"
#include "player/dialogue/autosave.h"
#include "player/dialogue/state.h"
#include "player/rooms/press.h"
#include "player/screen/evaluation.h"
#include "save/state.h"
#include "yarn/expression/assignment.h"
#include "yarn/machine/journal.h"
#include "yarn/machine/save.h"
#include "yarn/machine/state.h"

#include <stddef.h>

typedef struct {
    const char *raw; /* borrowed from the press */
    const bt_variable *variable;
    bt_expression *expression;
    bt_value value; /* the new one, or while that is lent the old */
} assignment;

typedef struct {
    bt_request request; /* a tie of the press */
    bt_sequence *press;
    BT_ARRAY(assignment) sets;
    bool compiled, on_trial, lent;
    uint32_t known;  /* how many of them have their value */
    uint32_t random; /* the trial's, or while that is lent the machine's */
    bt_evaluation evaluation;
    bt_error error;
} setting;

static bt_machine *machine_of(const bt_core *core) {
    return core->director->story.machine;
}

/* The trial must not wait for code half way. */
static bool compile_all(bt_core *core, setting *self) {
    self->compiled = true;
    BT_EACH (i, self->sets) {
        assignment *set = &self->sets.at[i];
        set->expression = bt_assignment_compile(machine_of(core)->program, set->raw, &set->variable,
                                                &(uint32_t){0}, &self->error);
        if (!set->expression) break;
        if (set->expression->reads.numerals && !bt_request_waits(core, self))
            self->request.awaited =
                bt_id(bt_late_load(core, &self->request.thing.ties, BT_NUMERALS));
    }
    return true;
}

static void swap_random(bt_machine *machine, setting *self) {
    uint32_t held = machine->now.random;
    machine->now.random = self->random;
    self->random = held;
}

static void swap_value(bt_machine *machine, assignment *set) {
    bt_slot_swap(machine, set->variable->index, &set->value);
}

static void lend(bt_core *core, setting *self) {
    assert(!self->lent);
    self->lent = true;
    swap_random(machine_of(core), self);
    for (uint32_t i = 0; i < self->known; i++) swap_value(machine_of(core), &self->sets.at[i]);
}

/* Puts the machine back as it was. */
static void take_back(bt_core *core, setting *self) {
    if (!self->lent) return;
    self->lent = false;
    swap_random(machine_of(core), self);
    for (uint32_t i = self->known; i--;) swap_value(machine_of(core), &self->sets.at[i]);
}

static void concluded(bt_core *core, bt_evaluation *evaluation) {
    take_back(core, (setting *)((char *)evaluation - offsetof(setting, evaluation)));
}

/* A save that was made before any page brings none. */
static bool has_story_begun(const bt_core *core) {
    return bt_dialogue_of(core)->begun && core->director->book.last;
}

static bool is_kept(const bt_core *core, const bt_sequence *press) {
    return (!has_story_begun(core) && !bt_dialogue_is_running(core)) ||
           bt_actions_include(core, &press->actions, press->begun, BT_ACTION_NEW_GAME);
}

static void keep(bt_core *core, const setting *self, const assignment *set) {
    bt_rooms *rooms = &bt_dialogue_of(core)->rooms;
    bt_wire wire = {0};
    bt_value_save(&wire, &set->value);
    if (!core->saver->kept) core->saver->kept = cJSON_CreateObject();
    bt_json_set(core->saver->kept, set->variable->name, bt_wire_to_json(&wire));
    rooms->keeper = bt_id(self->press);
}

/* A roll of the dice is a change, even if it gives the same value: or it always would. */
static bool commit(bt_core *core, setting *self) {
    bt_machine *machine = machine_of(core);
    bool changes = machine->now.random != self->random;
    BT_EACH (i, self->sets)
        changes |= !bt_value_same(&self->sets.at[i].value,
                                  bt_machine_get(machine, self->sets.at[i].variable));
    if (changes) bt_press_step(core, self->press);
    machine->now.random = self->random;
    BT_EACH (i, self->sets) {
        const assignment *set = &self->sets.at[i];
        bt_dialogue_assign(core, set->variable->name, &set->value, &self->error);
        if (is_kept(core, self->press)) keep(core, self, set);
    }
    assert(!self->error.code);
    if (changes) bt_autosave_at_change(core);
    return bt_resolve(core, self, NULL);
}

/* Takes the evaluation's outcome. Returns whether it fits the variable. */
static bool take_value(setting *self, assignment *set) {
    if (self->evaluation.error.code)
        bt_error_copy(&self->error, &self->evaluation.error);
    else if (bt_variable_accepts(set->variable, &self->evaluation.value, &self->error))
        set->value = bt_value_copy(&self->evaluation.value);
    bt_evaluation_clear(&self->evaluation);
    return !self->error.code;
}

static bool try_next(bt_core *core, setting *self) {
    if (bt_dialogue_is_calling(core)) return false;
    assignment *set = &self->sets.at[self->known];
    if (!self->on_trial) {
        self->on_trial = true;
        self->random = machine_of(core)->now.random;
        bt_request_hurry(core, self); /* so that no other press comes between two of them */
    }
    if (!self->evaluation.done) {
        lend(core, self);
        bt_progress progress = bt_evaluate(core, &self->evaluation, set->expression);
        assert(progress != BT_HELD_UP);
        if (progress == BT_ASKED) return true;
    }
    if (!take_value(self, set)) return true;
    return ++self->known < self->sets.count || commit(core, self);
}

static bool poll(bt_core *core, void *request) {
    setting *self = request;
    if (self->error.code) {
        bt_error_prefix(&self->error, "Set");
        return bt_reject(core, self, &self->error);
    }
    if (bt_request_waits(core, self)) return false;
    return self->compiled ? try_next(core, self) : compile_all(core, self);
}

static void release(bt_core *core, void *request) {
    setting *self = request;
    take_back(core, self);
    BT_EACH (i, self->sets) {
        bt_expression_free(self->sets.at[i].expression);
        bt_value_clear(&self->sets.at[i].value);
    }
    BT_FREE(self->sets);
    bt_evaluation_clear(&self->evaluation);
    bt_error_clear(&self->error);
}

bool bt_run_set(const bt_act *act) {
    assert(bt_late_is_here(act->core, BT_EXPRESSIONS));
    bt_core *core = act->core;
    bt_sequence *press = act->sequence;
    setting *self = bt_request_new(core, sizeof *self, &press->request.thing.ties, poll, release);
    self->press = press;
    self->evaluation.concluded = concluded;
    for (uint32_t i = press->begun; i < press->actions.count && press->actions.at[i].raw; i++)
        BT_PUSH(self->sets, (assignment){.raw = press->actions.at[i].raw});
    assert(self->sets.count);
    press->begun += self->sets.count - 1;
    self->request.inherited = &self->error;
    self->request.awaited = bt_id(bt_dialogue_load(core));
    return bt_act_await(act, self);
}

void bt_set_again(bt_core *core) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    bt_error ignored = {0}; /* a save may name a variable that an edit has taken away */
    BT_JSON_EACH (saved, core->saver->kept) {
        bt_value value = bt_value_load(saved);
        bt_machine_set(machine_of(core), saved->string, &value, &ignored);
        bt_error_clear(&ignored);
    }
}

void bt_set_follow(bt_core *core) {
    bt_dialogue *dialogue = bt_dialogue_of(core);
    if (!has_story_begun(core) || bt_find(core, dialogue->rooms.keeper, BT_REQUEST)) return;
    cJSON_Delete(core->saver->kept);
    core->saver->kept = NULL;
}
