#include "player/action/own.h"

#include "base/suggest.h"
#include "load/late.h"

typedef struct {
    bt_thing thing;
    char *name;
} own_action;

bt_thing *bt_action_own(const bt_core *core, const char *name) {
    BT_EACH_INSIDE (own_action, action, core->player->actions)
        if (bt_equal_folded(action->name, name)) return &action->thing;
    return NULL;
}

static void release_own(bt_core *core, void *thing) {
    (void)core;
    free(((own_action *)thing)->name);
}

bt_thing *bt_action_define(bt_core *core, const char *name, bt_error *error) {
    if (!name || !*name) {
        bt_fail(error, BT_INVALID, "defineAction: give the action a name");
        return NULL;
    }
    bt_thing_free(core, bt_action_own(core, name));
    own_action *action =
        bt_thing_new(core, sizeof *action, BT_ACTION, &core->player->actions, release_own);
    action->name = bt_copy(name);
    bt_late_want(core, BT_ACTING);
    return &action->thing;
}

const bt_declaration *bt_action_built_in(const bt_core *core, const char *name) {
    return bt_action_own(core, name) ? NULL : bt_declaration_named(name);
}

bool bt_actions_include(const bt_core *core, const bt_actions *actions, uint32_t first,
                        bt_action_code code) {
    for (uint32_t i = first; i < actions->count; i++)
        if (bt_action_built_in(core, actions->at[i].name) == bt_declaration_of(code)) return true;
    return false;
}

bool bt_action_unknown(const bt_core *core, const char *name, bt_error *error) {
    bt_suggestion suggestion = {.wrong = name};
    for (bt_action_code code = 0; code < BT_ACTIONS; code++)
        bt_suggest(&suggestion, bt_declaration_of(code)->name);
    BT_EACH_INSIDE (own_action, action, core->player->actions)
        bt_suggest(&suggestion, action->name);
    bt_fail(error, BT_INVALID, "unknown action '%s'", name);
    return bt_error_mend(error, &suggestion,
                         "define it with defineAction() in the project's script");
}
