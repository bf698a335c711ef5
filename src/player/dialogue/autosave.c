#include "player/dialogue/autosave.h"

#include "load/definition.h"
#include "player/dialogue/autoslots.h"
#include "player/dialogue/state.h"
#include "player/game.h"
#include "player/slots.h"
#include "save/story/dialogue.h"
#include "yarn/walk.h"

/* In milliseconds. */
enum {
    SKIP_INTERVAL = 250,  /* from one autosave to the next, while lines are skipped */
    PICTURE_LIFE = 10000, /* how long a thumbnail serves within its scene */
};

static bool has_continue(const bt_program *program, const bt_node *node) {
    bool found = false;
    for (uint32_t i = node->first; i < node->end; i++) {
        bt_actions actions = bt_literal_actions(program->statements.at[i]);
        BT_EACH (j, actions) found |= bt_equal_folded(actions.at[j].name, "Continue");
        bt_actions_free(&actions);
    }
    return found;
}

/* A node that offers to continue is a title screen written in Yarn. Each is searched only as the
 * story enters it. */
static bool offers_continue(bt_core *core) {
    bt_autosaves *self = &core->player->autosaves;
    const bt_machine *machine = core->director->story.machine;
    if (!machine || !machine->now.cues.count) return false;
    const bt_node *node = machine->now.cues.at->statement->node;
    if (node != self->searched) self->offers_continue = has_continue(machine->program, node);
    self->searched = node;
    return self->offers_continue;
}

/* Whether there is a game that is worth coming back to. The first page of a story that begins by
 * itself is not: it would only replace the game that the player came back for. Nor is a story that
 * has just failed, as its last line is a better place. */
static bool in_play(bt_core *core) {
    const bt_dialogue *self = bt_dialogue_of(core);
    const bt_director *d = &self->director;
    if (!bt_dialogue_is_running(core)) return self->begun && !self->at_title && !d->error.code;
    return (!self->at_title || d->book.last > 1) && !offers_continue(core);
}

/* A save in the middle of an author's action would lose its outcome. */
static bool would_lose_action(const bt_director *d) {
    return d->acting.busy && !bt_acting_would_repeat(d);
}

static bool has_own_action(const bt_director *d) {
    BT_EACH (i, d->line.spans) {
        const char *name = d->line.spans.at[i].action.name;
        if (name && !d->acting.built_in(d->acting.context, name)) return true;
    }
    return false;
}

/* An autosave that is due. There is one at most, so those that fall due together become one. */
typedef struct {
    bt_request request;
    bt_autosave_cause cause;
    bool before_action; /* it must be taken before the line's actions begin */
    bool drawn;         /* it has asked to wait until the page has been drawn */
    bool hidden;        /* the page has been, and may be about to close */
    bool compiling;     /* it awaits the story's files */
} due;

static bool can_take(bt_core *core, const due *self) {
    const bt_director *d = core->director;
    bool between_pages = bt_dialogue_is_running(core) && !bt_shows_page(d) && !bt_is_paused(d);
    return bt_slot_can_save(core) && !would_lose_action(d) && (self->hidden || !between_pages);
}

/* It gives way to the line: to the skipping of it, to the last write, and then to its drawing. */
static bool is_held_back(bt_core *core, const due *self) {
    const bt_autosaves *autosaves = &core->player->autosaves;
    if (self->compiling && bt_request_waits(core, self)) return true;
    if (self->hidden) return false;
    if (core->player->skipping && !bt_due(core, autosaves->taken_at + SKIP_INTERVAL)) return true;
    if (self->before_action) return false;
    return bt_find(core, autosaves->writing, BT_REQUEST) || bt_request_waits(core, self);
}

static due *fall_due(bt_core *core, bt_autosave_cause cause);

/* A thumbnail takes longer than all the rest, so the place is stored first, with the last one. */
typedef struct {
    bt_request request;
    bt_json *changed; /* the glue's answer */
} picturing;

static bool poll_picturing(bt_core *core, void *request) {
    picturing *self = request;
    const bt_autosaves *autosaves = &core->player->autosaves;
    if (bt_request_waits(core, self)) return false;
    bool same_game = autosaves->pictured == bt_id(core->world->current) && !autosaves->outrun;
    if (cJSON_IsTrue(self->changed) && same_game) fall_due(core, BT_PICTURED);
    return bt_resolve(core, self, NULL);
}

static void release_picturing(bt_core *core, void *request) {
    (void)core;
    cJSON_Delete(((picturing *)request)->changed);
}

static void renew_picture(bt_core *core) {
    bt_autosaves *autosaves = &core->player->autosaves;
    bt_handle scene = bt_id(core->world->current);
    if (scene == autosaves->pictured && core->now < autosaves->pictured_at + PICTURE_LIFE) return;
    autosaves->pictured = scene;
    autosaves->pictured_at = core->now;
    picturing *self =
        bt_request_new(core, sizeof *self, &core->ties, poll_picturing, release_picturing);
    bt_emit_draw_thumbnail(core, bt_request_ask(core, self, &self->changed));
}

static bool poll(bt_core *core, void *request) {
    due *self = request;
    if (!can_take(core, self) || is_held_back(core, self)) return false;
    /* It is settled already if the story could not be compiled. */
    if (self->request.settled || !in_play(core)) return bt_resolve(core, self, NULL);
    if (!self->drawn && !self->before_action && !self->hidden) {
        self->drawn = true;
        bt_emit_await_paint(core, bt_request_ask(core, self, NULL));
        return true;
    }
    self->request.awaited = bt_id(bt_dialogue_load(core));
    self->compiling = self->request.awaited != 0;
    if (self->compiling) return true;
    /* Trying the words takes memory too. With none, the write says so. */
    if (bt_has_room(BT_SAVE_ROOM) && !bt_dialogue_knows_words(core)) return true;
    bt_autoslots_write(core, self->cause);
    if (self->cause == BT_MOVED) renew_picture(core);
    return bt_resolve(core, self, NULL);
}

static bool is_on(const bt_core *core) {
    return cJSON_IsTrue(bt_project_key(core, "autosave"));
}

static due *now_due(const bt_core *core) {
    return bt_find(core, core->player->autosaves.due, BT_REQUEST);
}

static due *fall_due(bt_core *core, bt_autosave_cause cause) {
    due *self = now_due(core);
    if (!self) self = bt_request_new(core, sizeof *self, &core->ties, poll, NULL);
    core->player->autosaves.due = bt_id(self);
    if (cause > self->cause) self->cause = cause;
    return self;
}

/* `time` is that of the save which it was loaded from, or 0. */
static void begin_game(bt_core *core, double time) {
    bt_autosaves *self = &core->player->autosaves;
    bt_dialogue_of(core)->begun = true;
    bt_thing_free(core, now_due(core));
    self->anew = true;
    self->origin = time;
}

/* The game has gone on, so the story's last failure is behind it. */
static void forget_failure(bt_director *d) {
    if (!bt_is_announced(d, BT_NOTE_ERROR)) bt_error_clear(&d->error);
}

static due *progress(bt_core *core) {
    if (!bt_dialogue_of(core)->begun) begin_game(core, 0);
    forget_failure(core->director);
    return is_on(core) ? fall_due(core, BT_MOVED) : NULL;
}

void bt_autosave_at_page(bt_core *core) {
    const bt_director *d = core->director;
    due *self = d->resumed ? NULL : progress(core);
    if (!self) return;
    self->before_action = has_own_action(d);
    if (self->before_action) bt_request_hurry(core, self);
}

void bt_autosave_at_turn(bt_core *core) {
    /* Back from the title screen returns to the game that has ended. */
    bt_dialogue *self = bt_dialogue_of(core);
    if (!self->begun) self->at_title = false;
    self->begun = true;
    progress(core);
}

void bt_autosave_at_change(bt_core *core) {
    if (bt_dialogue_of(core)->begun) progress(core);
}

void bt_autosave_at_scene(bt_core *core) {
    bt_dialogue *self = bt_dialogue_of(core);
    const char *end = cJSON_GetStringValue(bt_project_key(core, "end"));
    self->at_title = bt_at_title(core) || bt_equal(core->world->current->definition->name, end);
    if (self->at_title)
        self->begun &= bt_dialogue_is_running(core);
    else if (self->begun || !bt_project_key(core, "story"))
        progress(core);
}

/* From here on, only what changes in this tab counts as its progress. */
void bt_autosave_elsewhere(bt_core *core) {
    bt_autosaves *self = &core->player->autosaves;
    due *next = now_due(core);
    if (next && next->cause == BT_PICTURED) bt_thing_free(core, next);
    if (is_on(core) && !self->outrun && !bt_dialogue_is_running(core)) fall_due(core, BT_OUTRUN);
    self->outrun = true;
    self->slot_time = 0;
}

void bt_dialogue_loaded(bt_core *core, double time) {
    bt_dialogue *self = bt_dialogue_of(core);
    begin_game(core, time);
    forget_failure(&self->director);
    self->at_title = false;
    self->guessed = NULL;
    if (is_on(core)) fall_due(core, BT_LOADED);
}

/* Whether anything may have happened that is not stored. A script's state can change with no move
 * of the player's, so beside another tab's game a story counts only its pages. */
static bool may_have_changed(bt_core *core) {
    bool idle = core->player->autosaves.outrun && bt_dialogue_is_running(core) && !now_due(core);
    return is_on(core) && core->world->current && in_play(core) && !idle;
}

void bt_dialogue_hidden(bt_core *core) {
    if (!may_have_changed(core)) return;
    due *self = fall_due(core, BT_PAUSED);
    self->hidden = true;
    bt_request_hurry(core, self);
}

/* It cannot wait, so where no save can be made the last one stands. */
void bt_dialogue_leaving(bt_core *core) {
    if (may_have_changed(core) && bt_slot_can_save(core) && !core->director->acting.busy &&
        bt_dialogue_compiled(core) && bt_dialogue_can_capture(core->director))
        bt_autoslots_write(core, fall_due(core, BT_PAUSED)->cause);
    bt_thing_free(core, now_due(core));
}
