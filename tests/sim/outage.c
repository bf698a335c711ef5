/* The trial of outages: the same moves are played twice, the second time with the server and the
 * storage failing during each. The reader taps and may save while the game waits. Once the faults
 * stop, the game must be as it was in the faultless play, and that save must load to the same.
 * In half of them the story is built for only one of the two plays. */
#include "sim/reader.h"
#include "sim/tally.h"

#include "support/wire_text.h"

#include <math.h>

/* In seconds. A request that hangs, and that nobody is waiting for, is the last to be made again.
 */
enum { LONGEST_RECOVERY = 600 };

typedef struct {
    bool afresh; /* it follows a save and a load into a fresh core, which has few files */
    move move;
    sim_sight sight;
} turn;

glue_answer sim_spoil(sim *self, glue_answer answer) {
    static const double delays[] = {700, 3000, 12000, 40000};
    const sim_outage *outage = self->outage;
    if (sim_chance(self, outage->hanging)) return (glue_answer){.delay = INFINITY};
    if (sim_chance(self, outage->slow)) answer.delay = delays[sim_draw(self, BT_COUNT(delays))];
    if (sim_chance(self, outage->busy))
        return (glue_answer){answer.delay, BT_OUTCOME_STATUS, 503, NULL, 0};
    if (sim_chance(self, outage->dropped))
        return (glue_answer){answer.delay, BT_OUTCOME_DROPPED, 0, NULL, 0};
    return answer;
}

void sim_end_outage(sim *self, bool retry) {
    bool was_on = self->outage != NULL;
    self->outage = NULL;
    if (was_on && retry) CALL(RETRY, " ");
}

/* The refusal comes before the storage's own answer. The reader's slot is spared, to be loaded. */
static void watch_storage(sim *self, const glue_message *message) {
    watch(self, message);
    if (message->code != BT_DO_STORE_SAVE || !self->outage) return;
    bt_json *arguments = wire_arguments(message->raw);
    bool is_readers = bt_equal(bt_json_text(cJSON_GetArrayItem(arguments, 2), "slot"), "mine");
    cJSON_Delete(arguments);
    if (is_readers || !sim_chance(self, self->outage->storage)) return;
    char refusal[64];
    snprintf(refusal, sizeof refusal, "[" ID ",null,%d,\"full\"]", message->id, BT_STORAGE);
    glue_later(&self->glue, 0, message->id, BT_CALL_SETTLE, bt_copy(refusal));
    tally.counts[SIM_STORES_FAILED]++;
}

static bool load_afresh(sim *self) {
    bool french = reader.french;
    if (!reopen(self)) return false;
    speak(self, french);
    if (!rest(self)) return false;
    reader.loading = true;
    CALL(LOAD, "'mine'");
    return rest(self);
}

static bool prepare(sim *self, const turn *next) {
    if (!next->afresh) return true;
    CALL(SAVE, "'mine'");
    return rest(self) && load_afresh(self);
}

static bool recover(sim *self) {
    self->glue.frame_time = 250;
    for (int seconds = 0; !reader.astray && !is_at_rest(self); seconds++) {
        REQUIRE(seconds < LONGEST_RECOVERY, "the game never recovers from an outage");
        glue_pass(&self->glue, 1000);
    }
    REQUIRE(reader.astray || !self->page.waiting, "the player is still told to wait");
    return !reader.astray;
}

static sim_outage draw_outage(sim *self) {
    sim_outage outage = {.storage = sim_draw(self, 2) * 100};
    unsigned *rates[] = {&outage.busy, &outage.dropped, &outage.hanging, &outage.slow};
    for (size_t i = 0; i < BT_COUNT(rates); i++) *rates[i] = sim_draw(self, 2) * 30;
    if (sim_chance(self, 60)) *rates[sim_draw(self, BT_COUNT(rates))] = 100;
    return outage;
}

/* Returns whether the game waited. Beside a button's actions a tap reads on, as it should, and a
 * save does not hold them; so those are only for a reader whom the story keeps waiting. */
static bool endure(sim *self, bool by_button) {
    static const double waits[] = {100, 700, 2000, 11000, 45000};
    bool waited = false;
    for (unsigned left = 1 + sim_draw(self, 4); left-- && !reader.astray;) {
        sim_pass(self, waits[sim_draw(self, BT_COUNT(waits))]);
        waited |= self->page.waiting;
        if (!self->page.waiting || by_button) continue;
        if (!reader.saving && sim_chance(self, 30)) {
            reader.saving = true;
            CALL(SAVE, "'mine'");
        }
        for (unsigned taps = sim_draw(self, 3); taps--;) CALL(ADVANCE, " ");
    }
    return waited;
}

static bool play_in_outage(sim *self, const turn *next) {
    sim_outage outage = draw_outage(self);
    bool by_button = next->move.kind == PRESS || next->move.kind == TOUCH ||
                     sim_is_exploring(self) || sim_is_asking(self, true);
    if (by_button) outage.storage = 0; /* its actions rightly stop at a Save that fails */
    self->outage = &outage;
    make(self, next->move);
    bool waited = endure(self, by_button);
    sim_end_outage(self, sim_chance(self, 50));
    if (!recover(self)) return false;
    sim_require_same(next->sight, sim_look(self), "an outage has changed the game");
    tally.counts[SIM_OUTAGES]++;
    tally.counts[SIM_WAITED] += waited;
    tally.counts[SIM_WAITED_TO_GO_BACK] += waited && next->move.kind == BACK;
    if (!reader.saving) return true;

    if (!load_afresh(self)) return false;
    sim_require_same(next->sight, sim_look(self), "a save made in a wait loads to another game");
    tally.counts[SIM_SAVED_WAITING]++;
    return true;
}

bool sim_try_outages(sim *self) {
    turn turns[MOST_MOVES];
    unsigned count = 0;
    self->watch = watch_storage;
    for (; count < MOST_MOVES; count++) {
        turn *next = &turns[count];
        next->afresh = count && sim_chance(self, 20);
        next->move = draw_move(self, next->afresh ? 60 : 10);
        if (!prepare(self, next) || !play(self, next->move)) break;
        next->sight = sim_look(self);
    }
    bool was_built = self->built;
    self->built = sim_chance(self, 50);
    if (!count || !reopen(self)) return false;
    for (const turn *next = turns; next < turns + count; next++) {
        /* A switch from JavaScript and a string table keep their deadline. */
        bool spared = next->move.kind == SWITCH || next->move.kind == TRANSLATE;
        if (!prepare(self, next) || !(spared ? play(self, next->move) : play_in_outage(self, next)))
            return false;
    }
    tally.counts[SIM_BUILT_ALIKE] += self->built != was_built;
    return count == MOST_MOVES;
}
