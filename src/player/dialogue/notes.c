/* Takes the director's notes, and does what each says.
 *
 * A note may end in an effect that runs the user's code, so each is taken by a task of its own. A
 * listener that moves the story only makes more work for the task that is already on the agenda. */
#include "director/acting.h"
#include "director/next.h"
#include "load/late.h"
#include "player/action/run.h"
#include "player/cinema/transition.h"
#include "player/dialogue/ahead.h"
#include "player/dialogue/autosave.h"
#include "player/dialogue/dim.h"
#include "player/dialogue/restage.h"
#include "player/dialogue/seen.h"
#include "player/dialogue/showing.h"
#include "player/dialogue/sightings.h"
#include "player/dialogue/state.h"
#include "player/game.h"
#include "player/lasting/lasting.h"
#include "player/rooms/hotspots.h"
#include "scene/switch.h"
#include "sound/mixer.h"

#include <assert.h>
#include <math.h>

static bt_sequence *running_action(const bt_core *core) {
    return bt_find(core, bt_dialogue_of(core)->sequence, BT_REQUEST);
}

static void act(bt_core *core, const bt_director_note *note) {
    const bt_origin *origin = &core->director->cue.statement->origin;
    bt_actions actions = {0};
    BT_PUSH(actions, bt_action_copy(note->action));
    bt_sequence *sequence = bt_sequence_new(core, actions);
    sequence->skipping = note->hurried;
    sequence->by_game = sequence->request.patient = true;
    sequence->origin = bt_copy(origin->file);
    sequence->line = origin->line;
    sequence->column = bt_origin_column(origin);
    bt_dialogue_of(core)->sequence = bt_id(sequence);
}

void bt_dialogue_call_function(bt_core *core) {
    bt_function_call asked = bt_machine_call(core->director->story.machine);
    bt_wire arguments = {0};
    bt_put(&arguments, "[");
    for (uint32_t i = 0; i < asked.count; i++) bt_value_put(&arguments, &asked.arguments[i]);
    bt_put(&arguments, "]");
    bt_emit_function(core, asked.name, &arguments);
    bt_wire_free(&arguments);
}

/* A line that changes its language is measured again, and is no more seen than it was. */
static void measure(bt_core *core) {
    bt_director *d = core->director;
    if (!d->reveal.ends.count) d->reveal.seen = bt_seen_store(core, d->cue.statement->id);
    bt_emit_measure(core, d->line.text.at);
}

static void show(bt_core *core) {
    bt_director *d = core->director;
    if (bt_late_is_here(core, BT_EXPRESSIONS)) bt_hotspots_follow(core);
    bt_show_view(core);
    if (bt_late_is_here(core, BT_RARE)) bt_dim_listen(core);
    if (bt_shows_page(d)) core->player->ended = false;
    if (bt_shows_page(d) && core->stage->still) bt_hold_end(core);
}

static void restage(bt_core *core) {
    bt_restage(core);
    if (bt_is_restaging(core)) bt_show_nothing(core);
}

static void new_page(bt_core *core) {
    bt_late_want(core, BT_OPENING); /* so that a load or Back needs no connection */
    bt_prefetch_ahead(core);
    bt_autosave_at_page(core);
    core->director->resumed = false;
}

static void end(bt_core *core) {
    if (core->stage->still) bt_hold_end(core);
    bt_game_story_ended(core);
    bt_dialogue_of(core)->left_switching = bt_switch_pending(core);
    bt_emit_end(core);
}

static void move_on(bt_core *core) {
    bt_error impossible = {0}; /* a note comes only while the machine is free */
    bt_dialogue_advance(core, &impossible);
}

static void hush(bt_core *core) {
    bt_dialogue_of(core)->voice.followed = false;
    bt_channel_stop(core, bt_channel_named(core, "voice"), 0);
}

/* Auto lets a voice finish, if it ever will. One that was speaking when last asked has done so
 * until now. */
static void listen_to_voice(bt_core *core) {
    bt_dialogue *self = bt_dialogue_of(core);
    const bt_track *track = bt_channel_track(bt_channel_named(core, "voice"));
    bool speaking = self->reading_aloud || (track && !track->loop);
    if (speaking || self->speaking) core->director->reveal.spoken_at = core->time;
    self->speaking = speaking;
}

static void obey(bt_core *core, const bt_director_note *note) {
    bt_director *d = core->director;
    bt_sequence *action = running_action(core);
    switch (note->kind) {
    case BT_NOTE_CANCEL: bt_thing_free(core, action); break;
    case BT_NOTE_HUSH: hush(core); break;
    case BT_NOTE_ERROR: bt_emit_story_report(core, "error", &d->error); break;
    case BT_NOTE_WARNING: bt_emit_story_report(core, "warning", &d->warning); break;
    case BT_NOTE_STOP_SKIPPING: bt_modes_set(core, core->player->automatic, false); break;
    case BT_NOTE_RESTAGE: restage(core); break;
    case BT_NOTE_HURRY:
        if (action) action->skipping = true;
        break;
    case BT_NOTE_CALL: bt_dialogue_call_function(core); break;
    case BT_NOTE_CHOICE: bt_emit_choice(core, d->chosen); break;
    case BT_NOTE_MEASURE: measure(core); break;
    case BT_NOTE_SHOW: show(core); break;
    case BT_NOTE_BOX: bt_show_box(core); break;
    case BT_NOTE_HISTORY: bt_show_history(core); break;
    case BT_NOTE_PAGE: new_page(core); break;
    case BT_NOTE_END: end(core); break;
    case BT_NOTE_PLURAL: bt_language_ask_plural(core); break;
    case BT_NOTE_VARIABLE: bt_emit_variable(core, note->variable); break;
    case BT_NOTE_NODE: bt_emit_node(core, d->node->name); break;
    case BT_NOTE_ACT: act(core, note); break;
    case BT_NOTE_REVEAL:
        bt_emit_typewriter(core, d->reveal.told, d->reveal.complete, d->reveal.paused);
        break;
    case BT_NOTE_DUE: move_on(core); break;
    case BT_NOTE_BREATHE: bt_dialogue_of(core)->resume_at = core->now + 1; break;
    case BT_NOTE_NONE:
        if (d->wake != INFINITY) bt_story_due(core, d->wake);
        break;
    }
}

/* Returns whether there was one. */
static bool take_note(bt_core *core) {
    bt_dialogue *self = bt_dialogue_of(core);
    bt_director *d = bt_director_of(core);
    if (bt_dialogue_is_calling(core) && !bt_is_announced(d, BT_NOTE_CALL)) return false;
    if (!d->news && !bt_due(core, self->resume_at)) return false;
    if (d->acting.busy && !running_action(core) && bt_acting_end(d) &&
        d->acting.manner != BT_LEAVES)
        self->redirects = 0;
    listen_to_voice(core);
    if (bt_late_is_here(core, BT_OPENING)) bt_sightings_note(core);
    bt_director_note note = bt_director_next(d);
    bool recalled = self->lasting && bt_lasting_follow(core, note.variable);
    bool put_off = bt_late_is_here(core, BT_CINEMA) && bt_icons_put_off(core, note.kind);
    self->held_up =
        put_off || (d->phase == BT_STEPPING && bt_machine_lacks_chapter(d->story.machine));
    if (put_off) return false;
    obey(core, &note);
    return note.kind != BT_NOTE_NONE || recalled;
}

static void pump(bt_core *core, void *thing, int detail) {
    bt_dialogue *self = bt_dialogue_of(core);
    self->pumping = take_note(core);
    if (self->pumping) bt_then(core, pump, thing, detail);
}

void bt_dialogue_wake(bt_core *core) {
    bt_dialogue *self = bt_dialogue_of(core);
    if (self->pumping || !bt_dialogue_compiled(core)) return;
    self->pumping = true;
    bt_then(core, pump, NULL, 0);
}

bool bt_dialogue_run(bt_core *core) {
    bt_dialogue *self = bt_dialogue_of(core);
    assert(!self->pumping);
    if (!bt_dialogue_compiled(core)) return bt_rooms_follow(core);
    self->pumping = true;
    pump(core, NULL, 0);
    if (self->pumping || bt_rooms_follow(core)) return true;
    if (bt_late_is_here(core, BT_RARE)) bt_dim_follow(core);
    if (bt_late_is_here(core, BT_CINEMA)) bt_voice_follow(core);
    return false;
}
