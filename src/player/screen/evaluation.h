/* Works out an expression in play, asking the host's functions by steps as the story does.
 *
 * It needs BT_EXPRESSIONS and a compiled story. In a request's poll:
 *
 *     bt_progress progress = bt_evaluate(core, &self->evaluation, self->expression);
 *     if (progress != BT_EVALUATED) return progress == BT_ASKED;
 */
#pragma once

#include "base/call.h"
#include "core/request.h"
#include "yarn/expression/expression.h"

/* Zeroed at first, and released with bt_evaluation_clear(), at any time. It must not move. */
typedef struct bt_evaluation {
    /* May be set: is called as soon as it is done, before anything else can use the machine. */
    void (*concluded)(bt_core *core, struct bt_evaluation *evaluation);
    bt_value value; /* unset if it failed */
    bt_error error;
    bool done;
    bt_link waiting;
} bt_evaluation;

typedef enum {
    BT_HELD_UP, /* nothing happened: the machine is in a function, or some code has yet to come */
    BT_ASKED,   /* the host has been asked, and will have answered by the next poll */
    BT_EVALUATED,
} bt_progress;

bt_progress bt_evaluate(bt_core *core, bt_evaluation *evaluation, bt_expression *expression);
/* Leaves it ready for another use. */
void bt_evaluation_clear(bt_evaluation *evaluation);

/* Takes the host's answer to a function, or its refusal, if an evaluation asked for it. */
bool bt_evaluation_hears(bt_core *core, const bt_call *call, bool refused);
