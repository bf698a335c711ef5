/* Sets that stand side by side succeed or fail together. So each is first worked out on trial, with
 * the values of those before it lent to the machine behind its journal's back. Only once all have a
 * value is the step made, and are they written. */
#include "player/rooms/set.h"

#include "load/late.h"
#include "player/action/act.h"
#include "player/dialogue/autosave.h"
#include "player/dialogue/state.h"
#include "player/rooms/press.h"
#include "player/screen/evaluation.h"
#include "yarn/expression/assignment.h"
#include "yarn/machine/journal.h"
#include "yarn/machine/save.h"
#include "yarn/machine/state.h"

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
    bool compiled, on_trial;
    uint32_t lent;   /* how many of them */
    uint32_t random; /* the machine's, before the trial */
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

/* Puts the machine back as it was. */
static void end_trial(bt_core *core, setting *self) {
    if (!self->on_trial) return;
    self->on_trial = false;
    machine_of(core)->now.random = self->random;
    while (self->lent) {
        assignment *set = &self->sets.at[--self->lent];
        bt_slot_swap(machine_of(core), set->variable->index, &set->value);
    }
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
    if (!rooms->kept) rooms->kept = cJSON_CreateObject();
    bt_json_set(rooms->kept, set->variable->name, bt_wire_to_json(&wire));
    rooms->keeper = bt_id(self->press);
}

/* A roll of the dice is a change, even if it gives the same value: or it always would. */
static bool commit(bt_core *core, setting *self) {
    bt_machine *machine = machine_of(core);
    uint32_t random = machine->now.random;
    end_trial(core, self);
    bool changes = random != self->random;
    BT_EACH (i, self->sets)
        changes |= !bt_value_same(&self->sets.at[i].value,
                                  bt_machine_get(machine, self->sets.at[i].variable));
    if (changes) bt_press_step(core, self->press);
    machine->now.random = random;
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
    assignment *set = &self->sets.at[self->lent];
    if (!self->on_trial) {
        if (bt_dialogue_is_calling(core)) return false;
        self->on_trial = true;
        self->random = machine_of(core)->now.random;
        bt_request_hurry(core, self); /* so that nothing else meets the lent values */
    }
    bt_progress progress = bt_evaluate(core, &self->evaluation, set->expression);
    if (progress != BT_EVALUATED) return progress == BT_ASKED;
    if (!take_value(self, set)) return true;
    if (self->lent + 1 == self->sets.count) return commit(core, self);
    bt_slot_swap(machine_of(core), set->variable->index, &set->value);
    self->lent++;
    return true;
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
    end_trial(core, self);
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
    bt_error impossible = {0}; /* each has been accepted before */
    BT_JSON_EACH (saved, bt_dialogue_of(core)->rooms.kept) {
        bt_value value = bt_value_load(saved);
        bt_machine_set(machine_of(core), saved->string, &value, &impossible);
    }
}

void bt_set_follow(bt_core *core) {
    bt_dialogue *dialogue = bt_dialogue_of(core);
    if (!has_story_begun(core) || bt_find(core, dialogue->rooms.keeper, BT_REQUEST)) return;
    cJSON_Delete(dialogue->rooms.kept);
    dialogue->rooms.kept = NULL;
}
