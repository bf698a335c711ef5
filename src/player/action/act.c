#include "player/action/act.h"

const char *bt_act_text(const bt_act *act, const char *parameter) {
    return bt_bound_text(&act->arguments, parameter);
}

double bt_act_number(const bt_act *act, const char *parameter, double otherwise) {
    return bt_bound_number(&act->arguments, parameter, otherwise);
}

bool bt_act_flag(const bt_act *act, const char *parameter, bool otherwise) {
    return bt_act_number(act, parameter, otherwise) != 0;
}

double bt_act_duration(const bt_act *act, const char *parameter, double otherwise) {
    return act->sequence->skipping ? 0 : bt_act_number(act, parameter, otherwise);
}

bool bt_act_await(const bt_act *act, void *request) {
    bt_request *self = &act->sequence->request;
    self->awaited = bt_id(request);
    /* At once, as an action that resets the story ends its own sequence. */
    if (request) ((bt_request *)request)->patient |= self->patient;
    return request != NULL;
}
