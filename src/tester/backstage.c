#include "tester/backstage.h"

#include "api/driver.h"
#include "director/flow.h"
#include "director/view.h"
#include "object/actor.h"
#include "object/instance.h"
#include "object/property.h"
#include "object/tree.h"
#include "player/dialogue/state.h"
#include "save/restore.h"
#include "yarn/machine/state.h"

void bt_stand_free(bt_stand *stand) {
    BT_EACH (i, stand->stack) bt_value_clear(&stand->stack.at[i]);
    BT_FREE(stand->stack);
    bt_cues_free(&stand->cues);
    BT_FREE(stand->detours);
    cJSON_Delete(stand->kept);
}

bt_machine *bt_backstage_machine(const butai_player *player) {
    return player->core->director->story.machine;
}

bool bt_backstage_is_still(const butai_player *player) {
    return !player->core->requests.first && !player->core->stage->locked;
}

bool bt_backstage_waits(const butai_player *player, bt_stand_kind *kind) {
    const bt_director *d = player->core->director;
    switch (d->phase) {
    case BT_IDLE: *kind = BT_AT_IDLE; return true;
    case BT_READING: *kind = BT_AT_LINE; return d->reveal.complete;
    case BT_CHOOSING: *kind = BT_AT_OPTIONS; return true;
    case BT_EXPLORING: *kind = BT_AT_WAIT; return true;
    default: return false;
    }
}

bool bt_backstage_is_paused(const butai_player *player) {
    return bt_is_paused(player->core->director);
}

bool bt_backstage_goes_on(const butai_player *player) {
    return bt_line_goes_on(player->core->director);
}

bool bt_backstage_has_failed(const butai_player *player) {
    const bt_director *d = player->core->director;
    return d->phase == BT_IDLE && d->error.code;
}

size_t bt_backstage_option(const butai_player *player, uint32_t cue) {
    const bt_cue *wanted = &bt_backstage_machine(player)->now.cues.at[cue];
    assert(wanted->enabled);
    uint32_t index = 0;
    while (bt_view_option(player->core->director, index) != wanted) index++;
    return index;
}

/* The stage. */

typedef struct {
    bt_scene_visitor *visit;
    void *list;
} tour;

static void tour_scene(bt_core *core, bt_scene *scene, void *context) {
    const tour *self = context;
    if (scene->departure) return;
    self->visit(core, scene, self->list);
    bt_each_nested(core, scene, tour_scene, context);
}

/* The current one comes first, as it may lie anywhere among those that are attached. */
static void each_scene(bt_core *core, bt_scene_visitor *visit, void *list) {
    tour self = {visit, list};
    bt_scene *current = core->world->current;
    if (current) tour_scene(core, current, &self);
    BT_EACH_INSIDE (bt_scene, scene, core->world->scenes)
        if (scene != current) tour_scene(core, scene, &self);
}

static void add_name(bt_core *core, bt_scene *scene, void *names) {
    (void)core;
    BT_PUSH(*(bt_borrowed_texts *)names, scene->definition->name);
}

void bt_backstage_list_scenes(const butai_player *player, bt_borrowed_texts *names) {
    names->count = 0;
    each_scene(player->core, add_name, names);
}

static const char *words_of(const bt_object *button) {
    static const bt_key keys[] = {BT_KEY_TEXT, BT_KEY_ALT, BT_KEY_ID};
    for (size_t i = 0; i < BT_COUNT(keys); i++) {
        const char *words = bt_object_text(button, keys[i]);
        if (words && *words) return words;
    }
    return "";
}

static void add_buttons(bt_core *core, bt_scene *scene, void *buttons) {
    for (const bt_object *at = bt_tree_first(scene); at; at = bt_tree_next(at, NULL)) {
        const char *action =
            bt_has_trait(at, BT_PRESSABLE) ? bt_object_text(at, BT_KEY_ACTION) : NULL;
        if (action)
            BT_PUSH(*(bt_stage_buttons *)buttons,
                    (bt_stage_button){bt_public_object(core, at), action, words_of(at),
                                      scene->definition->path});
    }
}

void bt_backstage_list_buttons(const butai_player *player, bt_stage_buttons *buttons) {
    buttons->count = 0;
    each_scene(player->core, add_buttons, buttons);
}

static void add_source(bt_borrowed_texts *sources, const char *source) {
    if (source) BT_PUSH(*sources, source);
}

void bt_backstage_list_conditions(butai_object button, bt_borrowed_texts *sources) {
    const bt_object *at = bt_find(button.manager, button.handle, BT_OBJECT);
    sources->count = 0;
    BT_JSON_EACH (bound, bt_object_value(at, BT_KEY_BIND)) {
        bt_key key = bt_key_named(bound->string, at->type);
        if (key == BT_KEY_DISABLED || key == BT_KEY_TEXT || key == BT_KEY_ALT)
            add_source(sources, bound->valuestring);
    }
    for (; at; at = at->parent ? at->parent : at->actor.scene->host) {
        add_source(sources, bt_object_text(at, BT_KEY_IF));
        add_source(sources, bt_json_text(bt_object_value(at, BT_KEY_BIND), "enabled"));
    }
}

/* No sound decides what can happen next. */
bt_json *bt_backstage_stage(const butai_player *player) {
    bt_json *stage = bt_state_capture(player->core, BT_FOR_STEP);
    bt_json_set(stage, "sounds", NULL);
    return stage;
}

void bt_backstage_set_stage(butai_player *player, const bt_json *stage) {
    bt_error error = {0};
    bt_json *state = stage ? bt_json_copy(stage) : cJSON_CreateObject();
    if (!bt_restore(player->core, state, BT_FOR_STEP, &error)) bt_report(player->core, &error);
}

/* The story. */

bt_stand bt_backstage_stand(const butai_player *player, bt_stand_kind kind) {
    const bt_core *core = player->core;
    const bt_director *d = core->director;
    const bt_machine *machine = d->story.machine;
    bt_stand stand = {.kind = kind,
                      .at = kind == BT_AT_CODE ? BT_LAST(machine->runs).at : 0,
                      .actions_left = kind == BT_AT_LINE ? d->acting.left : BT_ALL_ACTIONS,
                      .begun = bt_dialogue_of(core)->begun && d->book.last,
                      .ended = core->player->ended,
                      .kept = bt_json_copy(core->saver->kept)};
    if (kind == BT_AT_IDLE) return stand;
    BT_EACH (i, machine->stack) BT_PUSH(stand.stack, bt_value_copy(&machine->stack.at[i]));
    BT_EACH (i, machine->now.cues) BT_PUSH(stand.cues, bt_cue_copy(&machine->now.cues.at[i]));
    for (uint32_t i = 0; i < machine->now.detours; i++)
        BT_PUSH(stand.detours, bt_detour(machine, i));
    return stand;
}

void bt_backstage_clear(butai_player *player) {
    bt_director *d = bt_director_of(player->core);
    bt_machine *machine = d->story.machine;
    bt_flow_clear(d);
    bt_withdraw(d, BT_NOTE_ERROR);
    bt_error_clear(&d->error);
    bt_journal_clear(&machine->journal);
    bt_clear_place(machine);
    machine->now.detours = machine->entered.count = machine->steps = machine->work = 0;
    bt_dialogue_wake(player->core);
}

void bt_backstage_resume(butai_player *player, const bt_stand *stand, bt_statement *scratch) {
    bt_core *core = player->core;
    bt_dialogue *dialogue = bt_dialogue_of(core);
    bt_director *d = core->director;
    bt_machine *machine = d->story.machine;
    dialogue->redirects = 0;
    dialogue->left_switching = false;
    dialogue->begun = stand->begun;
    if (stand->begun) bt_book_add(&d->book, machine, (bt_framing){0});
    core->player->ended = stand->ended;
    cJSON_Delete(core->saver->kept);
    core->saver->kept = bt_json_copy(stand->kept);
    if (stand->kind == BT_AT_START || stand->kind == BT_AT_IDLE) return;

    BT_EACH (i, stand->detours) bt_push_detour(machine, stand->detours.at[i]);
    BT_EACH (i, stand->cues) BT_PUSH(machine->now.cues, bt_cue_copy(&stand->cues.at[i]));
    if (stand->kind == BT_AT_CODE) {
        *scratch =
            (bt_statement){.node = machine->program->statements.at[0]->node, .after = stand->at};
        machine->now.past = scratch;
    } else if (stand->kind == BT_AT_OPTIONS) {
        machine->now.stop = BT_STOP_OPTIONS;
    } else {
        machine->now.stop = stand->kind == BT_AT_LINE ? BT_STOP_LINE : BT_STOP_COMMAND;
        machine->now.past = stand->cues.at->statement;
        machine->now.repeat = true;
    }
    d->phase = BT_STEPPING;
    d->acting.left = stand->actions_left;
    bt_dialogue_wake(core);
}
