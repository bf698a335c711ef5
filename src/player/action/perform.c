#include "player/action/perform.h"

#include "load/definition.h"
#include "player/action/run.h"
#include "player/game.h"

static bool read_actions(const char *text, bt_actions *actions, bt_error *error) {
    while (bt_is_space(*text)) text++;
    if (!*text || *text == '[') return bt_actions_read(text, actions, error);
    bt_action command;
    *actions = (bt_actions){0};
    if (!bt_action_read_command(text, &command, error)) return false;
    BT_PUSH(*actions, command);
    return true;
}

bt_request *bt_perform(bt_core *core, const char *text, bool skipping, bt_error *error) {
    assert(bt_late_is_here(core, BT_ACTING));
    bt_actions actions;
    if (!read_actions(text, &actions, error)) return NULL;
    bt_sequence *sequence = bt_sequence_from_code(core, actions);
    sequence->skipping |= skipping;
    return &sequence->request;
}

bool bt_perform_errand(bt_core *core, bt_errand *self) {
    assert(bt_late_is_here(core, BT_ACTING));
    self->request.awaited =
        bt_id(bt_perform(core, self->slot, cJSON_IsTrue(self->answer), &self->error));
    return bt_errand_go_on(self, NULL);
}

bool bt_title_screen_errand(bt_core *core, bt_errand *self) {
    assert(bt_late_is_here(core, BT_ACTING));
    const char *start = bt_project_key(core, "start")->valuestring;
    self->request.awaited = bt_id(bt_game_new(core, start, &self->error));
    return bt_errand_go_on(self, NULL);
}
