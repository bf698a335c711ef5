#include "player/screen/evaluation.h"

#include "load/late.h"
#include "player/screen/state.h"

static void ask(bt_core *core, void *thing, int detail) {
    (void)thing, (void)detail;
    bt_dialogue_call_function(core);
}

/* The machine has stopped at a value or an error, which this takes. */
static void conclude(bt_core *core, bt_evaluation *evaluation, bt_stop stop, bt_error *error) {
    if (stop == BT_STOP_VALUE)
        evaluation->value = bt_value_copy(&core->director->story.machine->result);
    evaluation->error = *error;
    evaluation->done = true;
    if (evaluation->concluded) evaluation->concluded(core, evaluation);
}

bt_progress bt_evaluate(bt_core *core, bt_evaluation *evaluation, bt_expression *expression) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    if (evaluation->done) return BT_EVALUATED;
    if (bt_dialogue_is_calling(core)) return BT_HELD_UP;
    if (expression->reads.numerals && !bt_late_is_here(core, BT_NUMERALS)) {
        bt_late_want(core, BT_NUMERALS);
        return BT_HELD_UP;
    }
    bt_screens *screens = bt_screens_of(core);
    bt_error error = {0};
    screens->evaluations++;
    bt_stop stop = bt_expression_run(expression, core->director->story.machine, &error);
    if (stop != BT_STOP_CALL) {
        conclude(core, evaluation, stop, &error);
        return BT_EVALUATED;
    }
    screens->asking = bt_expression_hold(expression);
    bt_list_append(&screens->evaluation, &evaluation->waiting, evaluation);
    bt_dialogue_call_function(core);
    return BT_ASKED;
}

void bt_evaluation_clear(bt_evaluation *evaluation) {
    bt_list_remove(&evaluation->waiting);
    bt_value_clear(&evaluation->value);
    bt_error_clear(&evaluation->error);
    evaluation->done = false;
}

bool bt_evaluation_hears(bt_core *core, const bt_call *call, bool refused) {
    assert(bt_late_is_here(core, BT_EXPRESSIONS));
    bt_screens *screens = bt_screens_of(core);
    bt_machine *machine = core->director->story.machine;
    /* With more runs, the function has itself read a smart variable. */
    if (!screens->asking || machine->runs.count != 1) return false;

    bt_error error = {0};
    bt_value value = bt_value_of(call->arguments[0]);
    bt_stop stop = refused ? bt_machine_refuse(machine, bt_arg_words(call, 0), &error)
                           : bt_machine_answer(machine, &value, &error);
    if (refused) error.cause = (uint32_t)bt_arg_id(call, 1);
    if (stop == BT_STOP_CALL) {
        bt_then(core, ask, NULL, 0);
        return true;
    }
    bt_evaluation *evaluation = bt_list_take(&screens->evaluation);
    if (evaluation)
        conclude(core, evaluation, stop, &error);
    else
        bt_error_clear(&error);
    bt_expression_free(screens->asking);
    screens->asking = NULL;
    return true;
}
