/* test_sim [count [first]] runs so many seeds. With a count of 1 it prints all that happens. */
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier): for sigsetjmp()

#include "sim/heap.h"
#include "sim/sim.h"

#include "object/instance.h"
#include "object/tree.h"
#include "scene/stage.h"
#include "support/wire_text.h"

#include <math.h>
#include <setjmp.h>
#include <signal.h>

enum { DEFAULT_SEEDS = 1000, STEPS = 40, CALLS_FROM_HOOKS = 12, SETTLING_TIME = 15000 };

static char last_words[80];
static sigjmp_buf on_trap;

/* SplitMix64. */
unsigned sim_draw(sim *self, unsigned bound) {
    uint64_t bits = self->random += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return (unsigned)((bits ^ bits >> 31) % bound);
}

bool sim_chance(sim *self, unsigned percent) {
    return percent && sim_draw(self, 100) < percent;
}

static unsigned draw_rate(sim *self, unsigned highest) {
    return sim_chance(self, 50) ? 0 : 1 + sim_draw(self, highest);
}

static void observe(glue *runtime, const glue_message *message) {
    sim *self = (sim *)runtime;
    if (message->code == BT_DO_SCENE) sim_remember(self, SIM_SCENE, message->id);
    if (message->code == BT_DO_OBJECT) sim_remember(self, SIM_OBJECT, message->id);
    if (message->code == BT_DO_PLAY) sim_remember(self, SIM_OTHER, message->id);
    if (message->code != BT_DO_RESOLVE || message->id != self->last_switch) return;
    bt_json *arguments = wire_arguments(message->raw);
    self->shown = bt_equal(bt_json_text(arguments->child->next, "status"), "shown");
    cJSON_Delete(arguments);
}

/* A long wait has few frames, which keeps a run short. */
static void pass(sim *self, double milliseconds) {
    self->glue.frame_time = fmax(16, milliseconds / 6);
    glue_pass(&self->glue, milliseconds);
}

static bool open_project(sim *self) {
    glue *runtime = &self->glue;
    glue_callf(runtime, BT_CALL_OPEN, "'project.json', null, null, [], false");
    glue_callf(runtime, BT_CALL_DEFINE_TRANSITION, "'wipe'");
    glue_callf(runtime, BT_CALL_DEFINE_ACTION, "'Own'");
    for (int i = 0; runtime->audit.unsettled; i++) {
        REQUIRE(i < 20, "opening the project never ended");
        pass(self, i ? 1000 : 50);
    }
    if (!runtime->core->stage->project.root) return false;
    glue_callf(runtime, BT_CALL_RECALL, "null, ['en'], false, true");
    return true;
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
    pass(self, waits[sim_draw(self, BT_COUNT(waits))]);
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

static void stop_the_faults(sim *self) {
    self->faults = (sim_faults){0};
    self->glue.font_delay = 0;
    heap.ceiling = SIZE_MAX / 2;
    heap.countdown = 0;
    glue_callf(&self->glue, BT_CALL_PAUSE, "false");
    glue_callf(&self->glue, BT_CALL_SURROUNDINGS, "false, false");
    glue_hurry(&self->glue, 0);
    pass(self, SETTLING_TIME);
    const audit *page = &self->glue.audit;
    REQUIRE(!page->unsettled, "%u promises are pending for ever", page->unsettled);
    REQUIRE(!page->locked && page->curtain == 0, "the player is left on black, or locked out");
    bt_each_nested(self->glue.core, NULL, require_started, NULL);
}

static void require_a_switch(sim *self) {
    glue *runtime = &self->glue;
    self->last_switch = glue_callf(runtime, BT_CALL_SWITCH, "'haven'");
    pass(self, 1000);
    REQUIRE(self->shown && runtime->audit.current, "a switch failed with no fault");
}

/* A hold that is never let go would keep an image in memory for good. */
static void require_no_holds(bt_core *core) {
    bt_stage *stage = core->stage;
    uint32_t holds = 0, owed = stage->project.members.count;
    bt_things_free(core, &stage->pins);
    bt_things_free(core, &stage->guesses);
    BT_EACH_INSIDE (const bt_resource, resource, core->loader->others) holds += resource->holders;
    REQUIRE(holds == owed, "%u holds on files were never let go", holds - owed);
}

/* With the stage cleared, nothing is left but the registry and what the manager was given. */
static void require_a_clean_end(sim *self) {
    glue *runtime = &self->glue;
    glue_callf(runtime, BT_CALL_PHYSICS, "false");
    glue_callf(runtime, BT_CALL_CLEAR_STORE, " ");
    glue_callf(runtime, BT_CALL_CLEAR_STAGE, "true");
    for (int i = 0; i < 3; i++)
        glue_callf(runtime, BT_CALL_STOP, "'%s'", (const char *[]){"music", "sound", "voice"}[i]);
    pass(self, 1000);
    const bt_loader *loader = runtime->core->loader;
    REQUIRE(!runtime->audit.on_page && !runtime->audit.playing, "something outlived its scene");
    REQUIRE(!runtime->core->requests.first && !loader->loading.first, "work is left under way");
    REQUIRE(runtime->timer == INFINITY && runtime->next_frame == INFINITY,
            "an empty stage asks for time");
    REQUIRE(loader->decoded <= loader->budget || !loader->unused.first, "memory is over budget");
    require_no_holds(runtime->core);
}

static void run(sim *self) {
    self->faults = (sim_faults){.broken_files = sim_chance(self, 25) ? 8 : 0};
    unsigned *rates[] = {&self->faults.slow,    &self->faults.failing,      &self->faults.throwing,
                         &self->faults.hanging, &self->faults.calling_back, &self->faults.jumping,
                         &self->faults.starving};
    for (size_t i = 0; i < BT_COUNT(rates); i++) *rates[i] = draw_rate(self, 30);
    self->muted = sim_chance(self, 60) ? sim_draw(self, UINT32_MAX) : 0;
    sim_write_files(self);
    glue_start(&self->glue, sim_natives());
    if (open_project(self)) {
        glue_callf(&self->glue, BT_CALL_START, " ");
        for (int i = 0; i < STEPS; i++) step(self);
        stop_the_faults(self);
        require_a_switch(self);
        require_a_clean_end(self);
    }
    glue_stop(&self->glue);
    sim_free_files(self);
    heap_require_empty();
}

/* Returns whether the run ended in a trap, after which the glue drops the core with its memory. */
static bool simulate(unsigned long seed, bool verbose) {
    static sim self;
    self = (sim){.glue = {.serve = sim_serve, .run = sim_run, .observe = observe, .log = verbose},
                 .random = seed};
    heap = (sim_heap){.ceiling = SIZE_MAX / 2, .in_core = &self.glue.in_core};
    snprintf(last_words, sizeof last_words, "Seed %lu failed. Replay it: test_sim 1 %lu\n", seed,
             seed);
    if (sigsetjmp(on_trap, 1)) return heap_drop(), true;
    run(&self);
    REQUIRE(!heap.failed, "an allocation failed, and the core went on");
    return false;
}

static void say_last_words(void) {
    fputs(last_words, stderr);
}

// NOLINTBEGIN(bugprone-signal-handler): these signals are synchronous, and no lock is held
static void on_signal(int number) {
    if (heap.failed && (number == SIGILL || number == SIGTRAP)) siglongjmp(on_trap, 1);
    say_last_words();
    _Exit(1);
}
// NOLINTEND(bugprone-signal-handler)

int main(int count, char **arguments) {
    unsigned long seeds = count > 1 ? strtoul(arguments[1], NULL, 10) : DEFAULT_SEEDS,
                  first = count > 2 ? strtoul(arguments[2], NULL, 10) : 0, starved = 0, trapped = 0;
    static const int fatal[] = {SIGILL, SIGTRAP, SIGABRT, SIGSEGV};
    for (size_t i = 0; i < BT_COUNT(fatal); i++)
        sigaction(fatal[i], &(struct sigaction){.sa_handler = on_signal}, NULL);
    atexit(say_last_words);
    for (unsigned long seed = first; seed < first + seeds; seed++) {
        trapped += simulate(seed, seeds == 1);
        starved += heap.refusals > 0;
    }
    *last_words = 0;
    printf("%lu seeds from %lu passed: %lu were refused memory, and %lu ended in a trap\n", seeds,
           first, starved, trapped);
    return 0;
}
