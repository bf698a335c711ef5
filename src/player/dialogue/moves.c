/* The moves of the reader, and of the scenes.
 *
 * A move that leaves a page keeps the stage with it, and the scripts are asked for their part of
 * that first. So it is checked at once, and made by a task that follows their answers. */
#include "base/limits.h"
#include "director/flow.h"
#include "load/definition.h"
#include "player/dialogue/ahead.h"
#include "player/dialogue/autosave.h"
#include "player/dialogue/restage.h"
#include "player/dialogue/seen.h"
#include "player/dialogue/state.h"
#include "save/restore.h"
#include "save/scripts.h"
#include "save/story/dialogue.h"

enum { JUST_NOW = 100 };

/* The page must not be held up by a failing onSave, so it just has none of that script's state. */
static bt_json *stage_now(bt_core *core) {
    bt_error error = {0};
    if (!bt_scripts_answered(core, &error)) bt_report(core, &error);
    return bt_state_capture(core, BT_FOR_STEP);
}

static void moved(bt_core *core, bt_json *stage) {
    cJSON_Delete(stage);
    bt_dialogue_wake(core);
}

static void leave_page(bt_core *core, bt_work *move, const void *thing, int detail) {
    bt_scripts_ask(core);
    bt_then(core, move, thing, detail);
}

static bool is_free(const bt_core *core, bt_error *error) {
    return !bt_dialogue_compiled(core) || bt_machine_is_free(core->director->story.machine, error);
}

static void advance(bt_core *core, void *thing, int detail) {
    (void)thing, (void)detail;
    bt_json *stage = stage_now(core);
    bt_dialogue_of(core)->redirects = 0;
    bt_flow_advance(bt_director_of(core), stage);
    moved(core, stage);
}

bool bt_dialogue_advance(bt_core *core, bt_error *error) {
    if (!is_free(core, error)) return false;
    if (bt_flow_hurry(core->director)) leave_page(core, advance, NULL, 0);
    bt_dialogue_wake(core);
    return true;
}

static void choose(bt_core *core, void *thing, int index) {
    (void)thing;
    bt_json *stage = stage_now(core);
    bt_dialogue_of(core)->redirects = 0;
    if (bt_flow_choose(bt_director_of(core), stage, (uint32_t)index))
        bt_seen_store(core, core->director->cue.statement->id);
    moved(core, stage);
}

bool bt_dialogue_choose(bt_core *core, uint32_t index, bt_error *error) {
    if (!is_free(core, error) || !bt_flow_can_choose(core->director, index, error)) return false;
    leave_page(core, choose, NULL, (int)index);
    return true;
}

/* Going back and forward. */

typedef struct {
    bt_request request;
    bool possible;
} turning;

static void turn(bt_core *core, void *thing, int forward) {
    (void)thing;
    bt_json *stage = stage_now(core);
    bt_flow_turn(bt_director_of(core), stage, forward);
    moved(core, stage);
}

static void write_turned(bt_wire *wire, void *request) {
    bt_put_flag(wire, ((turning *)request)->possible);
}

static bool poll_turning(bt_core *core, void *request) {
    return !bt_is_restaging(core) && bt_resolve(core, request, write_turned);
}

bt_request *bt_dialogue_turn(bt_core *core, bool forward, bt_error *error) {
    if (!is_free(core, error)) return NULL;
    turning *self = bt_request_new(core, sizeof *self, &core->ties, poll_turning, NULL);
    self->possible = !core->in_menu && bt_flow_neighbour(core->director, forward);
    if (self->possible) leave_page(core, turn, NULL, forward);
    return &self->request;
}

/* Beginning a node. */

typedef struct {
    bt_request request;
    char *node;
    const bt_title *title; /* once it has been found */
    bool yields;           /* another scene has just begun a node, which has its turn first */
    bt_error error;
} starting;

static void end_due(bt_core *core, const starting *self) {
    if (core->director->due == self->node) core->director->due = NULL;
}

static void start(bt_core *core, void *request, int detail) {
    (void)detail;
    end_due(core, request);
    bt_json *stage = stage_now(core);
    bt_flow_start(bt_director_of(core), stage, ((starting *)request)->title);
    moved(core, stage);
}

static bool poll_starting(bt_core *core, void *request) {
    starting *self = request;
    if (self->error.code) return bt_reject(core, self, &self->error);
    if (self->title) return bt_resolve(core, self, NULL);
    if (bt_request_waits(core, self)) return false;
    if (self->yields && bt_dialogue_is_held_up(core)) return false;
    if (is_free(core, &self->error))
        self->title = bt_program_title(core->director->story.program, self->node, &self->error);
    if (self->title) leave_page(core, start, self, 0);
    return true;
}

static void release_starting(bt_core *core, void *request) {
    starting *self = request;
    end_due(core, self);
    free(self->node);
    bt_error_clear(&self->error);
}

bt_request *bt_dialogue_start(bt_core *core, const char *node) {
    starting *self =
        bt_request_new(core, sizeof *self, &core->ties, poll_starting, release_starting);
    self->node = bt_copy(node);
    self->request.inherited = &self->error;
    if (bt_project_key(core, "story"))
        self->request.awaited = bt_id(bt_dialogue_load(core));
    else
        bt_fail(&self->error, BT_STATE, BT_NO_STORY);
    bt_request_hurry(core, self);
    return &self->request;
}

/* Whether the story's own action has brought in this scene, and so on too often with nothing read.
 */
static bool is_in_loop(bt_core *core) {
    bt_dialogue *self = bt_dialogue_of(core);
    const bt_request *action = bt_find(core, self->sequence, BT_REQUEST);
    bool waiting = self->director.acting.busy && action && bt_request_waits(core, action);
    /* A scene may start just after the action that brought it in, or beside another that did. */
    bool just_acted = core->now - self->director.acting.began < JUST_NOW;
    self->redirects = waiting || just_acted || self->left_switching ? self->redirects + 1 : 0;
    self->left_switching = false;
    return self->redirects >= BT_MAX_REDIRECTS;
}

static void start_for_scene(bt_core *core, const char *node) {
    bt_dialogue *dialogue = bt_dialogue_of(core);
    starting *self = (starting *)bt_dialogue_start(core, node);
    self->request.patient = true;
    self->yields = core->now < dialogue->together_until;
    if (self->yields) core->director->due = self->node;
    dialogue->together_until = core->now + JUST_NOW;
    bt_thing_move(self, &core->fleeting);
}

void bt_dialogue_scene_running(bt_core *core, bt_scene *scene) {
    const char *node = bt_json_text(scene->definition->json, "dialogue");
    if (!node) return;
    bt_dialogue_of(core)->called_for = bt_project_key(core, "story") != NULL;
    if (!is_in_loop(core)) {
        start_for_scene(core, node);
        return;
    }
    bt_flow_give_up(
        bt_director_of(core),
        "100 scenes in a row began a node that at once enters a scene again; remove this "
        "action, or that scene's 'dialogue'");
    bt_dialogue_wake(core);
}

void bt_dialogue_scene_mounted(bt_core *core, bt_scene *scene) {
    if (scene != core->world->current) return;
    bt_dialogue_of(core)->guessed = NULL; /* the stage lets go of its guesses at each switch */
    if (bt_dialogue_compiled(core)) bt_prefetch_ahead(core);
    bool loaded = scene->quiet && !scene->restored;
    if (loaded) return;
    core->director->follows = false;
    bt_autosave_at_scene(core);
}

bool bt_dialogue_knows_words(bt_core *core) {
    if (bt_dialogue_can_capture(core->director)) return true;
    bt_language_ask_plural(core);
    return false;
}
