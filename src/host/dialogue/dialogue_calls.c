/* The calls that need a story. */
#include "director/flow.h"
#include "director/reveal.h"
#include "director/view.h"
#include "host/calls.h"
#include "load/late.h"
#include "player/dialogue/autosave.h"
#include "player/dialogue/markup.h"
#include "player/dialogue/seen.h"
#include "player/dialogue/showing.h"
#include "player/dialogue/state.h"
#include "player/screen/evaluation.h"
#include "save/story/caption.h"

void bt_call_story_options(bt_core *core, bt_call *call) {
    bt_dialogue *dialogue = bt_dialogue_of(core);
    cJSON_Delete(dialogue->options);
    dialogue->options = bt_json_copy(call->arguments[0]);
    core->director->history_limit = bt_json_number(dialogue->options, "historyLimit", 0);
    dialogue->entropy = (uint32_t)bt_arg_id(call, 1);
}

void bt_call_define_function(bt_core *core, bt_call *call) {
    bt_json *names = bt_dialogue_of(core)->functions;
    BT_JSON_EACH (name, names)
        if (bt_equal(name->valuestring, bt_arg_words(call, 0))) return;
    cJSON_AddItemToArray(names, cJSON_CreateString(bt_arg_words(call, 0)));
}

void bt_call_seen(bt_core *core, bt_call *call) {
    bt_seen_recall(core, call->arguments[0]);
}

void bt_call_autosaved_elsewhere(bt_core *core, bt_call *call) {
    (void)call;
    bt_autosave_elsewhere(core);
}

void bt_call_diagnostics(bt_core *core, bt_call *call) {
    bt_diagnostics_put(&core->director->story.sources, call->reply);
}

void bt_call_advance(bt_core *core, bt_call *call) {
    if (!core->in_menu) bt_dialogue_advance(core, &call->error);
}

void bt_call_proceed(bt_core *core, bt_call *call) {
    (void)call;
    bt_waiting_proceed(core);
}

void bt_call_choose(bt_core *core, bt_call *call) {
    if (!core->in_menu &&
        !bt_dialogue_choose(core, bt_story_index(call->arguments[0]), &call->error))
        bt_error_prefix(&call->error, "choose");
}

void bt_call_answer_ask(bt_core *core, bt_call *call) {
    if (!bt_late_is_here(core, BT_RARE)) return; /* then nothing has asked */
    bt_dialogue_answer(core, bt_arg_thing(core, call, 0, BT_REQUEST), call->arguments[1],
                       &call->error);
}

/* Until the story has loaded, only what it was given is known. */
void bt_call_get_variable(bt_core *core, bt_call *call) {
    if (bt_dialogue_compile(core, &call->error)) {
        bt_story_get(&core->director->story, bt_arg_words(call, 0), call);
        return;
    }
    const char *name = bt_arg_words(call, 0);
    const bt_json *value = bt_json_get(core->player->early_variables, name);
    if (!value) value = bt_json_get(bt_json_get(bt_dialogue_of(core)->options, "variables"), name);
    bt_put(call->reply, value ? "[ij]" : "[i]", BT_REPLY_DONE, value);
}

void bt_call_set_variable(bt_core *core, bt_call *call) {
    bt_dialogue_set(core, bt_arg_words(call, 0), call->arguments[1], &call->error);
}

/* Whether the function is one that the story itself called, and not one of a query. */
static bool story_is_asking(const bt_director *d) {
    return d->phase == BT_CALLING && d->story.machine->runs.count == 1;
}

void bt_call_answer(bt_core *core, bt_call *call) {
    if (bt_dialogue_of(core)->screens && bt_evaluation_hears(core, call, false)) return;
    bt_director *d = core->director;
    bt_value value = bt_value_of(call->arguments[0]);
    if (story_is_asking(d))
        bt_flow_arrive(d, bt_machine_answer(d->story.machine, &value, &d->error));
    else if (bt_story_exists(&d->story, &call->error))
        bt_story_reply(&d->story, bt_machine_answer(d->story.machine, &value, &call->error),
                       call->reply);
}

void bt_call_refuse(bt_core *core, bt_call *call) {
    if (bt_dialogue_of(core)->screens && bt_evaluation_hears(core, call, true)) return;
    bt_director *d = core->director;
    bt_error *error = story_is_asking(d) ? &d->error : &call->error;
    if (story_is_asking(d))
        bt_flow_arrive(d, bt_machine_refuse(d->story.machine, bt_arg_words(call, 0), error));
    else if (bt_story_exists(&d->story, error))
        bt_machine_refuse(d->story.machine, bt_arg_words(call, 0), error);
    error->cause = (uint32_t)bt_arg_id(call, 1);
}

void bt_call_category(bt_core *core, bt_call *call) {
    bt_locale_answer(&core->director->locale, bt_arg_words(call, 0));
}

void bt_call_measured(bt_core *core, bt_call *call) {
    bt_reveal_measure(bt_director_of(core), call->arguments[0]);
}

void bt_call_history(bt_core *core, bt_call *call) {
    bt_director *d = core->director;
    uint64_t index = bt_arg_id(call, 0);
    if (index >= d->book.current - d->book.dropped) return;
    uint32_t number = d->book.dropped + 1 + (uint32_t)index;
    if (!bt_view_in_history(d, number)) {
        bt_put_flag(call->reply, false);
        return;
    }
    bt_wire entry = {0};
    if (bt_show_put_page(core, number, &entry)) {
        bt_reply_json(call, bt_wire_to_json(&entry));
        bt_locale_free(&d->locale);
    } else {
        bt_put_json(call->reply, NULL);
        bt_language_ask_plural(core);
    }
    bt_wire_free(&entry);
}

void bt_call_voices(bt_core *core, bt_call *call) {
    if (bt_late_is_here(core, BT_CINEMA)) bt_voice_put_history(core, call->reply);
}

void bt_call_place(bt_core *core, bt_call *call) {
    const bt_director *d = core->director;
    const bt_title *node = bt_flow_node(d);
    bt_put(call->reply, "[sbb]", node ? node->name : NULL, bt_flow_neighbour(d, false) != 0,
           bt_flow_neighbour(d, true) != 0);
}

void bt_call_variables(bt_core *core, bt_call *call) {
    if (!bt_dialogue_compile(core, &call->error)) return;
    const bt_program *program = core->director->story.program;
    bt_put(call->reply, "[");
    BT_EACH (i, program->variables) bt_put_text(call->reply, program->variables.at[i]->name);
    bt_put(call->reply, "]");
}

void bt_call_reading_aloud(bt_core *core, bt_call *call) {
    bt_dialogue_of(core)->reading_aloud = cJSON_IsTrue(call->arguments[0]);
    bt_dialogue_wake(core);
}

void bt_call_markup(bt_core *core, bt_call *call) {
    if (bt_late_is_here(core, BT_CINEMA)) bt_markup_judge(core, call);
}

void bt_call_word(bt_core *core, bt_call *call) {
    const char *words = bt_arg_words(call, 1);
    const char *row = bt_translated(core, bt_arg_words(call, 0), words);
    if (row != words) bt_put_text(call->reply, row);
}

void bt_call_caption(bt_core *core, bt_call *call) {
    if (!bt_late_is_here(core, BT_OPENING)) return;
    if (bt_caption_reword(core, call->arguments[0], call->reply)) {
        bt_locale_free(&core->director->locale);
    } else {
        bt_put_json(call->reply, NULL);
        bt_language_ask_plural(core);
    }
}
