/* The trial: a story is played in two ways, which must show the same (sight.h).
 *
 *   - A save and a load, at any point, give the same future as playing on.
 *   - A step back shows a page as it was left, N back and N forward change nothing, and reading on
 *     from there gives the same pages again.
 *   - Skipping to a line and reading to it give the same.
 *   - A play under failing loads and storage ends as a faultless one does (outage.c). */
#include "sim/reader.h"
#include "sim/tally.h"

#include "director/flow.h"

enum { FUTURE = 3 };

static sim_count moment(const sim *self) {
    const bt_director *director = director_of(self);
    if (self->glue.audit.locked) return SIM_SAVED_MID_SWITCH;
    if (self->glue.question) return SIM_SAVED_IN_ASK;
    if (director->acting.busy) return SIM_SAVED_MID_ACTION;
    if (director->phase == BT_CHOOSING) return SIM_SAVED_AT_CHOICE;
    if (director->phase == BT_EXPLORING) return SIM_SAVED_EXPLORING;
    if (director->phase == BT_IDLE) return SIM_SAVED_AT_END;
    return self->glue.complete ? SIM_SAVED_AT_LINE : SIM_SAVED_MID_LINE;
}

/* Saving and loading. */

typedef struct {
    move moves[FUTURE];
    sim_sight sights[FUTURE + 1];
    bool went_back;
} future;

/* Reads on, and stops anywhere on the way to the next rest. */
static void go_part_way(sim *self) {
    static const double waits[] = {0, 1, 15, 30, 50, 80, 120, 250};
    read_on(self, sim_draw(self, 1000));
    glue_rest(&self->glue);
    for (unsigned left = sim_draw(self, 3); left--;)
        sim_pass(self, waits[sim_draw(self, BT_COUNT(waits))]);
}

/* A save has no pages ahead, so this goes forward only where it has gone back from the newest. */
static bool play_future(sim *self, future *ahead) {
    uint32_t saved_page = page_number(self);
    unsigned percent_back = sim_chance(self, 50) ? 60 : 10;
    bool is_behind = false, was_newest = saved_page == director_of(self)->book.last;
    ahead->sights[0] = sim_look(self);
    for (int i = 0; i < FUTURE; i++) {
        uint32_t from = page_number(self);
        bool returns = is_behind && was_newest && sim_chance(self, 25);
        ahead->moves[i] = returns ? (move){FORWARD, 0} : draw_move(self, percent_back);
        if (!play(self, ahead->moves[i])) return false;
        is_behind = ahead->moves[i].kind == BACK && page_number(self) < from;
        ahead->went_back |= is_behind && page_number(self) < saved_page;
        ahead->sights[i + 1] = sim_look(self);
    }
    return true;
}

static bool load(sim *self, bool french) {
    speak(self, french);
    if (!rest(self)) return false;
    if (sim_chance(self, 40)) go_part_way(self);
    reader.loading = true;
    CALL(LOAD, "'mine'");
    return rest(self);
}

/* The future of such a save lacks the button's question, so it is played from a first load. */
static bool load_past_button(sim *self) {
    sim_sight saved = sim_look(self);
    if (!load(self, reader.french)) return false;
    sim_require_same(sim_restored(saved), sim_look(self), "a load differs from its save");
    return true;
}

static bool try_a_save(sim *self) {
    for (unsigned left = sim_draw(self, MOST_MOVES); left--;)
        if (!play(self, draw_move(self, 10))) return false;
    bool button_asks = sim_is_asking(self, true);
    if (!button_asks && sim_chance(self, 85)) go_part_way(self);
    sim_count saved_at = moment(self);
    reader.saving = true;
    CALL(SAVE, "'mine'");
    if (!rest(self)) return false;
    reader.saving = false;
    REQUIRE(bt_json_get(self->glue.slots, "mine"), "a save failed with no fault");
    if (button_asks && !load_past_button(self)) return false;

    future ahead = {0};
    bool french = reader.french, afresh = sim_chance(self, 40);
    if (!play_future(self, &ahead) || (afresh && !reopen(self)) || !load(self, french))
        return false;
    sim_require_same(ahead.sights[0], sim_look(self), "a load differs from its save");
    for (int i = 0; i < FUTURE; i++) {
        if (!play(self, ahead.moves[i])) return false;
        sim_require_same(ahead.sights[i + 1], sim_look(self), "a load has another future");
    }
    tally.counts[saved_at]++;
    tally.counts[afresh ? SIM_LOADED_AFRESH : SIM_LOADED_HERE]++;
    tally.counts[SIM_BACK_AFTER_LOAD] += ahead.went_back;
    return true;
}

/* Going back and forward. */

static bool is_at_a_page(const sim *self) {
    return bt_shows_page(director_of(self)) && !sim_is_asking(self, false);
}

static sim_sight *as_left(const sim *self) {
    return &reader.left[page_number(self) % MOST_PAGES];
}

/* Returns whether it went one page, and the story let it stay there. */
static bool turn(sim *self, move_kind way) {
    unsigned steps = reader.steps, stops = reader.stops;
    if (!play(self, (move){way, 0}) || reader.steps != steps + 1 || reader.stops != stops)
        return false;
    if (!as_left(self)->number) return true;
    sim_require_same(*as_left(self), sim_look(self), "a page is not as it was left");
    tally.counts[SIM_STEPPED_BACK] += way == BACK;
    tally.counts[SIM_BACK_TO_WAIT] += way == BACK && sim_is_exploring(self);
    tally.counts[SIM_PRESS_UNDONE] +=
        way == BACK && bt_book_page(&director_of(self)->book, page_number(self))->superseded;
    return true;
}

static bool read_again(sim *self, const move *moves, const sim_sight *sights, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        if (!play(self, moves[i])) return false;
        sim_require_same(sights[i], sim_look(self), "reading on from a step back goes another way");
        tally.counts[SIM_READ_AGAIN]++;
    }
    return true;
}

static bool try_steps(sim *self) {
    move moves[MOST_MOVES];
    sim_sight sights[MOST_MOVES + 1] = {sim_look(self)};
    unsigned count = 3 + sim_draw(self, MOST_MOVES - 2), made = 0;
    for (; made < count || (made < MOST_MOVES && !is_at_a_page(self)); made++) {
        moves[made] = draw_move(self, 0);
        if (moves[made].kind == TRANSLATE) moves[made].kind = READ_ON;
        /* After a button's actions, a page may be left otherwise than it was last seen. */
        bool is_step = moves[made].kind == READ_ON || moves[made].kind == TOUCH;
        bool turns = is_step && !sim_is_asking(self, true);
        if (is_at_a_page(self)) *as_left(self) = turns ? sights[made] : (sim_sight){0};
        if (!play(self, moves[made])) return false;
        sights[made + 1] = sim_look(self);
    }
    if (!is_at_a_page(self) || reader.steps) return false;
    sim_sight newest = *as_left(self) = sim_restored(sights[made]);

    unsigned wanted = 1 + sim_draw(self, 4), gone = 0;
    for (; gone < wanted && bt_flow_neighbour(director_of(self), false); gone++)
        if (!turn(self, BACK)) return false;
    for (unsigned i = 0; i < gone; i++)
        if (!turn(self, FORWARD)) return false;
    if (!gone) return false;
    sim_require_same(newest, sim_look(self), "steps back and forward changed something");
    tally.counts[SIM_CAME_FORWARD]++;

    if (!turn(self, BACK)) return false;
    for (unsigned i = 0; i < made; i++)
        if (sights[i].number == as_left(self)->number)
            return read_again(self, moves + i, sights + i + 1, made - i);
    return true;
}

/* Skipping. */

/* Numbers the places at which the game can rest, in the order of the story. */
static unsigned place(const sim *self) {
    if (self->glue.question) return reader.stops * 3;
    return reader.stops * 3 + (bt_shows_page(director_of(self)) ? 1 : 2);
}

/* The same place gets the same choice, however it was reached. */
static unsigned choice_here(const sim *self, uint64_t salt) {
    salt += place(self);
    return sim_draw_from(&salt, 1000);
}

static void skip(sim *self, bool on) {
    reader.skipping = on;
    CALL(MODES, "{'skip': %s}", on ? "true" : "false");
}

static void know_most_lines(sim *self) {
    bt_text ids = {0};
    for (unsigned i = 1; i <= self->lines; i++)
        if (sim_chance(self, 85)) bt_text_format(&ids, "'line:%u',", i);
    CALL(SEEN, "[%s'']", ids.count ? ids.at : "");
    BT_FREE(ids);
}

/* Skipping stops at no pause, so they are read through. */
static bool rest_past_pauses(sim *self) {
    for (int pauses = 0; pauses < MOST_PAGES && rest(self); pauses++) {
        if (!bt_is_paused(director_of(self))) return true;
        CALL(ADVANCE, " ");
    }
    return false;
}

static bool try_skipping(sim *self) {
    sim_sight read[MOST_PAGES * 3] = {0};
    uint64_t salt = self->random;
    if (!rest_past_pauses(self)) return false;
    for (int i = 0; i < MOST_MOVES; i++) {
        read_on(self, choice_here(self, salt));
        if (!rest_past_pauses(self) || reader.steps || reader.stops >= MOST_PAGES) return false;
        read[place(self)] = sim_look(self);
    }
    unsigned last = reader.stops;
    if (!reopen(self) || !rest_past_pauses(self)) return false;
    know_most_lines(self);
    while (reader.stops < last) {
        unsigned from = place(self), goal = reader.stops + 2 + sim_draw(self, 5);
        if (goal > last) goal = last;
        read_on(self, choice_here(self, salt));
        skip(self, true);
        for (int turns = 0; turns < 200 && reader.skipping && reader.stops < goal; turns++)
            sim_pass(self, 20);
        skip(self, false);
        if (!rest_past_pauses(self) || reader.steps) return false;
        if (reader.stops > last) break;
        REQUIRE(place(self) > from, "the story is stuck");
        if (!read[place(self)].number) continue;
        sim_require_same(read[place(self)], sim_look(self), "skipping differs from reading");
        tally.counts[SIM_SKIPPED]++;
    }
    return true;
}

void sim_trial(sim *self) {
    static bool (*const trials[])(sim *) = {try_a_save, try_a_save, try_steps, try_skipping,
                                            sim_try_outages};
    self->calm = true;
    self->watch = watch;
    sim_write_files(self);
    bool ended = open_game(self) && trials[sim_draw(self, BT_COUNT(trials))](self);
    tally.counts[SIM_TRIALS]++;
    tally.counts[SIM_UNCOMPARED] += !ended;
    sim_close(self);
    sim_free_files(self);
}
