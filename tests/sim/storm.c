/* The storm: random calls under faults, after which all must come to rest. */
#include "director/flow.h"
#include "player/dialogue/state.h"
#include "sim/heap.h"
#include "sim/sim.h"
#include "sim/tally.h"

#include "director/director.h"
#include "object/instance.h"
#include "object/tree.h"
#include "scene/stage.h"
#include "sound/mixer.h"

#include <math.h>

enum {
    FEWEST_STEPS = 8,
    MOST_STEPS = 40,
    CALLS_FROM_HOOKS = 12,
    SETTLING_TIME = 15000,
    MOST_CALMINGS = 200
};

static unsigned draw_rate(sim *self, unsigned highest) {
    return sim_chance(self, 50) ? 0 : 1 + sim_draw(self, highest);
}

/* Memory runs short, so that work is refused; or one allocation fails, which must trap. */
static void starve(sim *self) {
    if (sim_chance(self, 5))
        heap.countdown = 1 + sim_draw(self, 500);
    else if (sim_chance(self, 50))
        heap.ceiling = heap.core_used + BT_HEADROOM - 4096 + sim_draw(self, 16384);
    else
        heap.ceiling = SIZE_MAX / 2;
}

static void step(sim *self) {
    static const double waits[] = {0, 0, 1, 20, 60, 60, 150, 300, 1000};
    self->calls_left = CALLS_FROM_HOOKS;
    self->glue.font_delay = sim_chance(self, self->faults.slow) ? 20000 : sim_draw(self, 2) * 30;
    if (sim_chance(self, self->faults.starving)) starve(self);
    /* A sleeping laptop wakes with every timer overdue; a frame's stamp may be in the past. */
    if (sim_chance(self, self->faults.jumping)) self->glue.now += sim_draw(self, 40000) - 1000.0;
    for (unsigned calls = sim_draw(self, 3); calls--;) sim_call(self);
    sim_pass(self, waits[sim_draw(self, BT_COUNT(waits))]);
}

static void require_started(bt_core *core, bt_scene *scene, void *context) {
    REQUIRE(scene->phase == BT_RUNNING && scene->revealed, "scene " ID " never started",
            bt_id(scene));
    for (const bt_object *at = bt_tree_first(scene); at; at = bt_tree_next(at, NULL)) {
        REQUIRE(at->actor.life == BT_STARTED || !at->actor.active, ID " never started", bt_id(at));
        BT_EACH_INSIDE (const bt_actor, component, at->components)
            REQUIRE(component->life == BT_STARTED || !component->active, ID " never started",
                    bt_id(component));
    }
    bt_each_nested(core, scene, require_started, context);
}

/* A Hold lasts until the next line, which may never come, and a Pause until a click. */
static bool is_at_work(const bt_core *core) {
    bt_handle hold = core->stage->frozen ? core->stage->still : 0;
    bt_handle pause = bt_is_paused(core->director) ? bt_dialogue_of(core)->sequence : 0;
    BT_LIST_EACH (const bt_request, request, core->requests, queued)
        if (bt_id(request) != hold && bt_id(request) != pause) return true;
    return false;
}

/* A story may turn Auto on, ask, or load its own save, again and again. So the reader stops each,
 * and empties the slots, until the story waits for a click or has ended. One that still begins
 * action after action is not stuck, but was written to go round for ever. */
static void calm_the_story(sim *self) {
    glue *runtime = &self->glue;
    const bt_director *director = runtime->core->director;
    for (int calmings = 0, still = 0; still < 2; calmings++) {
        REQUIRE(calmings < MOST_CALMINGS, "the story never comes to rest");
        bool goes_round =
            calmings >= MOST_CALMINGS / 2 && runtime->now - director->acting.began < 2000;
        if (goes_round) {
            CALL(RESET, " ");
            CALL(SWITCH, "'haven'"); /* or a switch under way would begin it again */
        }
        while (runtime->slots->child) cJSON_DeleteItemFromArray(runtime->slots, 0);
        if (self->page.automatic || self->page.skipping)
            CALL(MODES, "{'auto': false, 'skip': false}");
        CALL(READING_ALOUD, "false");
        sim_answer(self, 1);
        sim_pass(self, 200);
        bool waits = director->phase == BT_IDLE || director->phase == BT_CHOOSING ||
                     sim_is_exploring(self) || bt_is_paused(director) ||
                     (runtime->complete && !bt_line_goes_on(director));
        still = waits && !is_at_work(runtime->core) ? still + 1 : 0;
    }
}

static void stop_the_faults(sim *self) {
    bool starved = self->faults.starving; /* so an expression may have been refused */
    self->faults = (sim_faults){0};
    self->glue.font_delay = 0;
    heap.ceiling = SIZE_MAX / 2;
    heap.countdown = 0;
    CALL(PAUSE, "false");
    CALL(IN_MENU, "false");
    while (self->glue.core->suspensions) CALL(SUSPEND, "false");
    CALL(SURROUNDINGS, "false, false");
    glue_hurry(&self->glue, 0);
    calm_the_story(self);
    sim_pass(self, SETTLING_TIME);
    const audit *page = &self->glue.audit;
    REQUIRE(!page->unsettled, "%u promises are pending for ever", page->unsettled);
    REQUIRE(!page->locked && page->curtain == 0, "the player is left on black, or locked out");
    bt_each_nested(self->glue.core, NULL, require_started, NULL);
    if (!starved) sim_require_bindings(self);
}

static void require_a_switch(sim *self) {
    glue *runtime = &self->glue;
    self->page.last_switch = CALL(SWITCH, "'haven'");
    sim_pass(self, 1000);
    REQUIRE(self->page.shown && runtime->audit.current, "a switch failed with no fault");
}

/* A hold that is never let go would keep an image in memory for good. */
static void require_no_holds(bt_core *core) {
    bt_stage *stage = core->stage;
    uint32_t holds = 0, owed = stage->project.members.count;
    for (bt_part part = 0; part < BT_PARTS; part++) owed += core->loader->wanted[part];
    BT_EACH_INSIDE (const bt_resource, resource, core->loader->others) holds += resource->holders;
    BT_EACH_INSIDE (const bt_resource, resource, core->loader->failed) holds += resource->holders;
    REQUIRE(holds == owed, "%u holds on files were never let go", holds - owed);
}

/* With the stage cleared, nothing is left but the registry and what the manager was given. */
static void require_a_clean_end(sim *self) {
    glue *runtime = &self->glue;
    CALL(RESET, " ");
    CALL(PHYSICS, "false");
    CALL(CLEAR_STORE, " ");
    CALL(CLEAR_STAGE, "true");
    BT_EACH_INSIDE (const bt_channel, channel, runtime->core->mixer->channels)
        CALL(STOP, "'%s'", channel->name);
    sim_pass(self, 1000);
    bt_things_free(runtime->core, &runtime->core->stage->pins);
    bt_things_free(runtime->core, &runtime->core->stage->guesses);
    glue_rest(runtime);
    const bt_loader *loader = runtime->core->loader;
    REQUIRE(!runtime->audit.on_page && !runtime->audit.playing, "something outlived its scene");
    REQUIRE(!runtime->core->requests.first && !loader->loading.first, "work is left under way");
    REQUIRE(runtime->timer == INFINITY && runtime->next_frame == INFINITY,
            "an empty stage asks for time");
    REQUIRE(loader->decoded <= loader->budget || !loader->unused.first, "memory is over budget");
    require_no_holds(runtime->core);
}

void sim_storm(sim *self) {
    self->faults = (sim_faults){.broken_files = sim_chance(self, 25) ? 8 : 0};
    unsigned *rates[] = {&self->faults.slow,    &self->faults.failing,      &self->faults.throwing,
                         &self->faults.hanging, &self->faults.calling_back, &self->faults.jumping,
                         &self->faults.starving};
    for (size_t i = 0; i < BT_COUNT(rates); i++) *rates[i] = draw_rate(self, 30);
    self->muted = sim_chance(self, 60) ? sim_draw(self, UINT32_MAX) : 0;
    sim_write_files(self);
    if (sim_open(self)) {
        CALL(START, " ");
        for (unsigned left = FEWEST_STEPS + sim_draw(self, MOST_STEPS - FEWEST_STEPS); left--;)
            step(self);
        stop_the_faults(self);
        require_a_switch(self);
        require_a_clean_end(self);
    }
    tally.counts[SIM_STORIES] += self->glue.core->director->story.machine && self->glue.options;
    sim_close(self);
    sim_free_files(self);
}
