/* The tester against brute force, which saves each state of a small story, loads it for each move
 * and each fall of the dice, and merges only states whose variables are all the same. */
#include "api/json_text.h"
#include "game.h"
#include "invention.h"
#include "yarn/machine/state.h"

#include <criterion/criterion.h>
#include <stdio.h>
#include <string.h>

enum {
    FIRST_SEED = 6,
    SEEDS = 12,
    MOST_STATES = 60,
    MOST_STATES_AT_LEISURE = 300,
    MOST_ROLLS = 32
};

typedef struct {
    const char *key, *slot; /* the second is NULL before the start */
    uint32_t depth;
    bool played, free;
    BT_ARRAY(uint32_t) next;
} state;

typedef struct {
    event event;
    uint32_t depth;
} sighting;

typedef struct {
    invention project;
    game game;
    bt_arena arena;
    BT_ARRAY(state) states;
    BT_ARRAY(sighting) sightings;
    uint32_t rolls[MOST_ROLLS], sides[MOST_ROLLS], rolled;
} force;

static bool dice(void *user, const butai_value *arguments, size_t count, butai_value *result) {
    force *self = user;
    cr_assert(count == 1 && self->rolled < MOST_ROLLS);
    self->sides[self->rolled] = (uint32_t)arguments->number;
    *result = butai_number(1 + self->rolls[self->rolled++]);
    return true;
}

static bool roll_again(force *self) {
    while (self->rolled && ++self->rolls[self->rolled - 1] == self->sides[self->rolled - 1])
        self->rolls[--self->rolled] = 0;
    return self->rolled;
}

/* Counts are without bound, so they go by what the inventions can tell of them. */
static void write_counts(const force *self, const bt_machine *machine, bt_text *key) {
    const bt_program *program = machine->program;
    BT_EACH (i, program->statements) {
        const bt_statement *statement = program->statements.at[i];
        uint32_t count = statement->counter ? (uint32_t)bt_counter(machine, statement->counter) : 0;
        if (count) bt_text_format(key, "%.*s", *statement->text != 'G' || count % 2, "+");
        bt_text_add_char(key, '.');
    }
    BT_EACH (i, program->titles) {
        char *asked = bt_format("(\"%s\")", program->titles.at[i]->name);
        uint32_t count = (uint32_t)bt_counter(machine, program->titles.at[i]->counter);
        if (strstr(self->project.yarn.at, asked))
            bt_text_format(key, "v%u", count < MOST_VISITS ? count : MOST_VISITS);
        free(asked);
    }
}

/* The caller frees it. */
static char *key_of(const force *self, game *played) {
    const bt_machine *machine = played->machine;
    bt_text key = {0};
    BT_EACH (i, machine->now.cues)
        bt_text_format(&key, "c%u,%u", machine->now.cues.at[i].statement->index,
                       machine->now.cues.at[i].enabled);
    for (uint32_t i = 0; i < machine->now.detours; i++)
        bt_text_format(&key, "d%u", bt_detour(machine, i)->index);
    BT_EACH (i, machine->program->variables) {
        const bt_variable *variable = machine->program->variables.at[i];
        if (!variable->smart && !bt_equal(variable->name, "$shown"))
            bt_value_write(&key, bt_machine_get(machine, variable));
    }
    write_counts(self, machine, &key);
    const butai_stage *stage = butai_player_stage(played->player);
    bt_text_format(&key, "%s", stage->scenes[0]->name);
    for (size_t i = 0; i < stage->item_count; i++)
        if (stage->items[i]->id) bt_text_format(&key, " %s", stage->items[i]->id);
    return key.at;
}

static uint32_t find_state(const force *self, game *played) {
    char *key = key_of(self, played);
    uint32_t index = 0;
    while (index < self->states.count && !bt_equal(self->states.at[index].key, key)) index++;
    free(key);
    return index;
}

static void add_state(force *self) {
    char *key = key_of(self, &self->game), *slot = bt_format("s%u", self->states.count);
    BT_PUSH(self->states, (state){bt_arena_text(&self->arena, key),
                                  bt_arena_text(&self->arena, slot), .depth = UINT32_MAX});
    game_save(&self->game, slot);
    free(key);
    free(slot);
}

/* Makes one of the moves, in the order: read on, each option, each button. Returns how many
 * decisions that is, or -1 if it cannot be made. */
static int make_move(game *played, uint32_t move) {
    const bt_cues *cues = &played->machine->now.cues;
    if (move < cues->count) {
        if (played->waiting == AT_WAIT || !cues->at[move].enabled) return -1;
        if (played->waiting == AT_LINE)
            butai_player_advance(played->player);
        else
            game_choose(played, move);
        return played->waiting == AT_OPTIONS;
    }
    butai_player_press(played->player, game_buttons(played)[move - cues->count]->object);
    return 1;
}

static void go_to(force *self, uint32_t index) {
    game *played = &self->game;
    butai_player_load(played->player, self->states.at[index].slot);
    game_settle(played);
    played->events.count = self->rolled = 0;
}

static void read_on(force *self) {
    game *played = &self->game;
    for (game_settle(played); played->waiting == AT_LINE; game_settle(played)) {
        if (self->project.has_switch || *played->machine->now.cues.at->statement->text == 'N')
            return;
        butai_player_advance(played->player);
    }
}

static void arrive(force *self, uint32_t from, uint32_t decisions) {
    game *played = &self->game;
    uint32_t depth = self->states.at[from].depth + decisions;
    read_on(self);
    BT_EACH (i, played->events) BT_PUSH(self->sightings, (sighting){played->events.at[i], depth});
    if (played->waiting == AT_REST) {
        self->states.at[from].free = true;
        return;
    }
    uint32_t to = find_state(self, played);
    if (to == self->states.count) add_state(self);
    if (depth < self->states.at[to].depth) self->states.at[to].depth = depth;
    BT_PUSH(self->states.at[from].next, to);
}

static void play_state(force *self, uint32_t index) {
    game *played = &self->game;
    self->states.at[index].played = true;
    go_to(self, index);
    uint32_t moves = played->machine->now.cues.count;
    for (const butai_item *const *button = game_buttons(played); *button; button++) moves++;
    for (uint32_t move = 0; move < moves; move++) {
        do {
            go_to(self, index);
            int decisions = make_move(played, move);
            if (decisions >= 0) arrive(self, index, (uint32_t)decisions);
        } while (roll_again(self));
    }
}

/* Returns false if the story has too many states. */
static bool play_all(force *self, uint32_t most_states) {
    BT_PUSH(self->states, (state){.played = true});
    butai_player_start(self->game.player);
    arrive(self, 0, 0);
    while (self->states.count <= most_states) {
        uint32_t nearest = 0;
        BT_EACH (i, self->states) {
            const state *at = &self->states.at[i];
            if (!at->played && (!nearest || at->depth < self->states.at[nearest].depth))
                nearest = i;
        }
        if (!nearest) return true;
        play_state(self, nearest);
    }
    return false;
}

/* Returns whether some state has no way out. */
static bool find_traps(force *self) {
    for (bool again = true; again;) {
        again = false;
        BT_EACH (i, self->states) {
            state *at = &self->states.at[i];
            for (uint32_t j = 0; !at->free && j < at->next.count; j++)
                again |= at->free = self->states.at[at->next.at[j]].free;
        }
    }
    BT_EACH (i, self->states)
        if (!self->states.at[i].free) return true;
    return false;
}

/* Comparing. */

typedef struct {
    uint32_t stories, events[ENDED + 1], traps, unreached, seeds;
} tally;

#define EXPECT(condition, what)                                                                    \
    cr_assert(condition, "%s\n%s\n%s\n%s\n%s", what, self->project.yarn.at,                        \
              self->project.scenes[0].at, self->project.scenes[1].at, printed)

static uint32_t line_of(const bt_json *finding) {
    return (uint32_t)bt_json_number(finding, "line", 0);
}

static bool says(const bt_json *finding, const char *start) {
    return bt_starts_with(bt_json_text(finding, "message"), start);
}

/* False for a finding that is no event. */
static bool event_of(const bt_json *finding, event *found) {
    *found = (event){ENDED, line_of(finding)};
    if (bt_json_get(finding, "node")) return true;
    found->kind = says(finding, "every option") ? CLOSED : ERRED;
    return !says(finding, "no play") && !says(finding, "no way out");
}

static uint32_t least_depth(const force *self, event wanted) {
    uint32_t least = UINT32_MAX;
    BT_EACH (i, self->sightings) {
        const sighting *seen = &self->sightings.at[i];
        if (seen->event.kind == wanted.kind && seen->event.line == wanted.line &&
            seen->depth < least)
            least = seen->depth;
    }
    return least;
}

static uint32_t shortest_path(const bt_json *report, event wanted) {
    uint32_t least = UINT32_MAX;
    BT_JSON_EACH (finding, bt_json_get(report, wanted.kind == ENDED ? "endings" : "findings")) {
        event found;
        uint32_t length = (uint32_t)cJSON_GetArraySize(bt_json_get(finding, "path"));
        if (event_of(finding, &found) && found.kind == wanted.kind && found.line == wanted.line &&
            length < least)
            least = length;
    }
    return least;
}

/* A replay that is left in a loop of lines reads on to one that brute force keeps. */
static bool is_trapped(force *self, game *replay, const bt_json *finding) {
    while (replay->waiting == AT_LINE && find_state(self, replay) == self->states.count) {
        butai_player_advance(replay->player);
        game_settle(replay);
    }
    uint32_t index = find_state(self, replay);
    if (index == self->states.count || self->states.at[index].free) return false;
    return strstr(bt_json_text(finding, "message"), "for ever") ||
           replay->machine->now.cues.at->statement->origin.line == line_of(finding);
}

static void check_finding(force *self, const bt_json *finding, const char *printed, tally *count) {
    if (bt_json_get(finding, "message") && says(finding, "no play")) {
        count->unreached++;
        return;
    }
    game replay;
    event found;
    game_replay(&replay, self->project.files, finding);
    count->seeds += bt_json_get(bt_json_first(bt_json_get(finding, "at")), "seed") != NULL;
    if (event_of(finding, &found)) {
        count->events[found.kind]++;
        EXPECT(least_depth(self, found) != UINT32_MAX, "brute force never met a finding");
        EXPECT(game_had(&replay, found), "a path does not lead to its finding");
    } else {
        count->traps++;
        EXPECT(is_trapped(self, &replay, finding), "a path does not lead into its trap");
    }
    game_close(&replay);
}

static void compare(force *self, tally *count) {
    bool *reached = NULL;
    bt_json *report = test_project(self->project.files, 0, &reached);
    char *printed = bt_json_print(report);
    EXPECT(bt_json_flag(report, "exhaustive", false), "it is not exhaustive");
    const bt_program *program = self->game.machine->program;
    uint32_t shown = 0;
    BT_EACH (i, program->statements) {
        bt_statement_kind kind = program->statements.at[i]->kind;
        if (kind != BT_IS_LINE && kind != BT_IS_OPTION) continue;
        EXPECT(reached[i] == self->game.shown[i], program->statements.at[i]->text);
        shown += reached[i];
        BT_JSON_EACH (finding, bt_json_get(report, "findings"))
            if (says(finding, "no play") &&
                line_of(finding) == program->statements.at[i]->origin.line)
                EXPECT(!reached[i], "a line that is reached is said not to be");
    }
    const bt_json *lines = bt_json_get(report, "lines");
    EXPECT(bt_json_number(lines, "reached", 0) == shown, "the count of lines differs");
    BT_EACH (i, self->sightings) {
        event seen = self->sightings.at[i].event;
        EXPECT(shortest_path(report, seen) == least_depth(self, seen),
               "something is not found, or not by a shortest path");
    }
    tally before = *count;
    bool has_trap = find_traps(self);
    BT_JSON_EACH (ending, bt_json_get(report, "endings"))
        check_finding(self, ending, printed, count);
    BT_JSON_EACH (found, bt_json_get(report, "findings"))
        check_finding(self, found, printed, count);
    EXPECT(has_trap == (count->traps > before.traps), "a trap is not found");
    EXPECT(shown == bt_json_number(lines, "total", 0) || count->unreached > before.unreached,
           "no line is said to be unreached");
    count->stories++;
    free(printed);
    free(reached);
    cJSON_Delete(report);
}

static void try_seed(uint32_t seed, uint32_t most_states, tally *count) {
    force self = {0};
    invent(&self.project, seed);
    game_open(&self.game, self.project.files, 0, dice, &self);
    if (play_all(&self, most_states)) compare(&self, count);
    game_close(&self.game);
    BT_EACH (i, self.states) BT_FREE(self.states.at[i].next);
    BT_FREE(self.states);
    BT_FREE(self.sightings);
    bt_arena_free(&self.arena);
    invention_free(&self.project);
}

static uint32_t setting(const char *name, uint32_t otherwise) {
    const char *text = getenv(name);
    return text ? (uint32_t)strtoul(text, NULL, 10) : otherwise;
}

Test(brute, the_same_lines_endings_and_findings_by_shortest_paths_that_replay) {
    uint32_t first = setting("BUTAI_SEED", FIRST_SEED), seeds = setting("BUTAI_SEEDS", SEEDS);
    tally count = {0};
    for (uint32_t seed = first; seed < first + seeds; seed++)
        try_seed(seed, seeds != SEEDS ? MOST_STATES_AT_LEISURE : MOST_STATES, &count);
    if (seeds != SEEDS)
        printf("%u stories: %u errors, %u closed, %u endings, %u traps, %u unreached, %u seeds\n",
               count.stories, count.events[ERRED], count.events[CLOSED], count.events[ENDED],
               count.traps, count.unreached, count.seeds);
    if (seeds < SEEDS) return;
    cr_assert(count.stories > seeds / 3, "too many stories are too large for brute force");
    cr_assert(count.events[ERRED] && count.events[CLOSED] && count.events[ENDED] && count.traps &&
                  count.unreached && count.seeds,
              "some kind of finding never came up");
}
