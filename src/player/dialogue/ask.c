/* The action Ask: the story waits while the player gives a variable its value. */
#include "load/late.h"
#include "player/dialogue/state.h"
#include "player/game.h"

typedef struct {
    bt_request request;
    char *variable, *prompt;
    bool asked;
    bt_error error;
} question;

static const bt_value *value_of(const bt_core *core, question *self) {
    const bt_story *story = &core->director->story;
    const bt_variable *variable = bt_table_get(&story->program->variables_by_name, self->variable);
    const bt_value *value =
        variable && !variable->smart ? bt_machine_get(story->machine, variable) : NULL;
    if (value && (value->kind == BT_STRING || value->kind == BT_NUMBER)) return value;
    bt_fail(&self->error, BT_INVALID, "Ask: no text or number %s; <<declare %s = \"\">>",
            self->variable, self->variable);
    return NULL;
}

static bool poll(bt_core *core, void *request) {
    question *self = request;
    if (self->asked || bt_request_waits(core, self)) return false;
    const bt_value *value = self->error.code ? NULL : value_of(core, self);
    if (!value) return bt_reject(core, self, &self->error);
    self->asked = true;
    bt_dialogue_of(core)->redirects = 0;
    bt_modes_set(core, core->player->automatic, false);
    bt_wire present = {0};
    bt_value shown = bt_value_shown(core->director->locale.strings, value);
    bt_value_put(&present, &shown);
    bt_emit_ask(core, bt_id(self), self->variable, bt_translated(core, "text:", self->prompt),
                &present, self->prompt);
    bt_wire_free(&present);
    return true;
}

static void release(bt_core *core, void *request) {
    (void)core;
    question *self = request;
    free(self->variable);
    free(self->prompt);
    bt_error_clear(&self->error);
}

bt_request *bt_dialogue_ask(bt_core *core, bt_list *owner, const char *variable,
                            const char *prompt) {
    assert(bt_late_is_here(core, BT_RARE));
    question *self = bt_request_new(core, sizeof *self, owner, poll, release);
    self->variable = bt_format("$%s", *variable == '$' ? variable + 1 : variable);
    self->prompt = bt_copy(prompt ? prompt : "");
    self->request.inherited = &self->error;
    self->request.awaited = bt_id(bt_dialogue_load(core));
    return &self->request;
}

bool bt_dialogue_answer(bt_core *core, bt_request *request, const bt_json *value, bt_error *error) {
    assert(bt_late_is_here(core, BT_RARE));
    if (!request || request->poll != poll || !((question *)request)->asked) return true;
    question *self = (question *)request;
    const bt_value *present = value_of(core, self);
    bt_value answer = bt_value_of(value);
    answer.typed = answer.text != NULL;
    /* Words that were offered and left as they were are still the author's. */
    if (present && answer.text &&
        bt_equal(answer.text, bt_value_shown(core->director->locale.strings, present).text))
        answer = *present;
    return bt_dialogue_assign(core, self->variable, &answer, error) &&
           bt_resolve(core, request, NULL);
}
