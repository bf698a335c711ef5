#include "tester/stations.h"

#include "api/json_text.h"
#include "tester/facts.h"
#include "tester/remarks.h"
#include "tester/tableaus.h"
#include "yarn/machine/state.h"

#include <string.h>

/* How often one detour may be under way at once before it is taken to have no bound. */
enum { MOST_RECURSION = 8 };

static bt_station *add_station(bt_tester *t, bt_station station) {
    bt_station *added = bt_arena_alloc(&t->arena, sizeof *added);
    *added = station;
    added->rules = bt_arena_alloc(&t->arena, (station.moves + 1) * sizeof *added->rules);
    BT_PUSH(t->stations, added);
    return added;
}

/* A player can start again at any time, so what is persistent is always live. */
static bt_bits *always_live(bt_tester *t) {
    bt_bits *live = bt_bits_new(t);
    for (uint32_t i = 0; i < t->relevance.persistent; i++) bt_bits_add(live, i);
    return live;
}

void bt_stations_open(bt_tester *t) {
    add_station(
        t, (bt_station){
               .stand.kind = BT_AT_START, .live = always_live(t), .story_moves = 1, .moves = 1});
}

void bt_stations_free(bt_tester *t) {
    BT_EACH (i, t->stations) {
        bt_station *station = t->stations.at[i];
        bt_stand_free(&station->stand);
        for (uint32_t j = 0; j < station->moves; j++) BT_FREE(station->rules[j]);
        BT_FREE(station->ways_in);
        BT_FREE(station->visits);
    }
    BT_FREE(t->stations);
    bt_table_free(&t->stations_by_key);
}

/* Detours. */

static bool counts_each_visit(const bt_tester *t, const bt_title *title) {
    uint32_t number =
        title ? t->relevance.numbers[bt_counter_slot(t->machine, title->counter)] : BT_UNTRACKED;
    return number != BT_UNTRACKED && t->relevance.tracked.at[number].cap > 1;
}

/* Coming back from it only marks its node as visited. */
static bool is_idle(const bt_tester *t, const bt_statement *detour) {
    return bt_code_is_last(t->program, detour) && !counts_each_visit(t, detour->node->title) &&
           !counts_each_visit(t, detour->node->subtitle);
}

/* A conversation goes round by a detour at the end of its node. Twice round is as good as once. */
static void drop_repeats(const bt_tester *t, bt_stand *stand) {
    uint32_t count = 0, first_idle = 0;
    BT_EACH (i, stand->detours) {
        const bt_statement *detour = stand->detours.at[i];
        uint32_t same = first_idle;
        while (same < count && stand->detours.at[same] != detour) same++;
        if (same < count) continue;
        stand->detours.at[count++] = detour;
        if (!is_idle(t, detour)) first_idle = count;
    }
    stand->detours.count = count;
}

/* A detour that is under way too many times over, or NULL. */
static const bt_statement *runaway(const bt_stand *stand) {
    for (uint32_t i = MOST_RECURSION; i < stand->detours.count; i++) {
        uint32_t times = 0;
        for (uint32_t j = 0; j < i; j++) times += stand->detours.at[j] == stand->detours.at[i];
        if (times >= MOST_RECURSION) return stand->detours.at[i];
    }
    return NULL;
}

/* What tells one from another. */

static void write_value(bt_text *key, const bt_value *value) {
    uint32_t halves[2];
    memcpy(halves, &value->number, sizeof halves);
    const char *text = value->text ? value->text : "";
    bt_text_format(key, "%u,%u,%u,%u:%s", value->kind, halves[0], halves[1], (uint32_t)strlen(text),
                   text);
}

static void write_cue(const bt_tester *t, bt_text *key, const bt_cue *cue) {
    const bt_statement *statement = cue->statement;
    bt_text_format(key, "c%u%c", statement->index, cue->enabled ? '+' : '-');
    if (statement->kind == BT_IS_OPTION || t->relevance.matters[statement->after - 1])
        for (uint32_t i = 0; i < statement->value_count; i++) write_value(key, &cue->values[i]);
}

static void write_kept(const bt_tester *t, bt_text *key, const bt_json *kept) {
    BT_EACH (i, t->relevance.tracked) {
        const bt_variable *variable = t->relevance.tracked.at[i].variable;
        const bt_json *value = variable ? bt_json_get(kept, variable->name) : NULL;
        char *text = value ? bt_json_print(value) : NULL;
        if (text) bt_text_format(key, "k%u=%s", i, text);
        free(text);
    }
}

static bt_text key_of(const bt_tester *t, const bt_stand *stand, const bt_tableau *tableau) {
    bt_text key = {0};
    bt_text_format(&key, "%u %u %u %u %u%u", tableau->number, stand->kind, stand->at,
                   stand->actions_left, stand->begun, stand->ended);
    BT_EACH (i, stand->detours) bt_text_format(&key, "d%u", stand->detours.at[i]->index);
    BT_EACH (i, stand->cues) write_cue(t, &key, &stand->cues.at[i]);
    bt_text_add_char(&key, 's');
    BT_EACH (i, stand->stack) write_value(&key, &stand->stack.at[i]);
    if (stand->kept) write_kept(t, &key, stand->kept);
    return key;
}

/* The actions of a line or a command hang on the instruction that shows it. */
static bt_bits *live_at(bt_tester *t, const bt_stand *stand, const bt_tableau *tableau) {
    bt_bits *live = always_live(t);
    for (uint32_t i = 0; i < t->liveness.words; i++) live[i] |= tableau->live[i];
    if (stand->kind == BT_AT_CODE) bt_liveness_add_code(&t->liveness, stand->at, live);
    BT_EACH (i, stand->cues) {
        const bt_statement *shown = stand->cues.at[i].statement;
        if (stand->cues.at[i].enabled)
            bt_liveness_add_code(&t->liveness, shown->after - (shown->kind != BT_IS_OPTION), live);
    }
    BT_EACH (i, stand->detours)
        bt_liveness_add_code(&t->liveness, stand->detours.at[i]->after, live);
    return live;
}

/* By where it is in the code; in a detour, first by where that was made. */
static uint64_t order_of(const bt_stand *stand) {
    uint32_t at = stand->cues.count ? stand->cues.at->statement->after - 1 : stand->at;
    uint32_t outermost = stand->detours.count ? stand->detours.at[0]->after - 1 : at;
    return (uint64_t)outermost << 32 | at;
}

/* Takes the stand. At the code of options, the last move is that of finding them all closed. */
static bt_station *new_station(bt_tester *t, const bt_stand *stand, const bt_tableau *tableau) {
    bt_station station = {*stand, tableau, .live = live_at(t, stand, tableau),
                          .order = order_of(stand)};
    if (stand->kind == BT_AT_CODE) {
        station.options = bt_tableau_can_interrupt(t) ? 0 : t->prompts[stand->at];
        station.moves = station.story_moves = station.options + 1;
    } else {
        station.story_moves = stand->kind == BT_AT_WAIT ? 0 : stand->cues.count;
        station.moves = station.story_moves + tableau->buttons.count;
    }
    station.restarts = t->relevance.persistent && (station.options || stand->kind != BT_AT_CODE);
    station.moves += station.restarts;
    t->memory += 2 * sizeof station + station.moves * sizeof(bt_move_rules) +
                 t->liveness.words * sizeof(bt_bits) + stand->cues.count * sizeof(bt_cue);
    return add_station(t, station);
}

void bt_station_arrive(bt_tester *t, bt_stand_kind kind) {
    bt_stand stand = bt_backstage_stand(t->player, kind);
    drop_repeats(t, &stand);
    const bt_statement *endless = t->phase == BT_SEARCHING ? runaway(&stand) : NULL;
    if (endless) {
        bt_remark_give_up(t, bt_site_of(&endless->origin),
                          "this can be entered from inside itself, perhaps without bound");
        bt_stand_free(&stand);
        return;
    }
    t->staged = bt_tableau_here(t);
    bt_text key = key_of(t, &stand, t->staged);
    bt_station *station = bt_table_get(&t->stations_by_key, key.at);
    if (station) {
        bt_stand_free(&stand);
    } else {
        station = new_station(t, &stand, t->staged);
        bt_table_set(&t->stations_by_key, bt_arena_text(&t->arena, key.at), station);
        t->memory += key.count;
    }
    BT_FREE(key);
    bt_facts_arrive(t, station);
}

const bt_origin *bt_station_origin(const bt_tester *t, const bt_station *station) {
    const bt_stand *stand = &station->stand;
    if (stand->cues.count) return &stand->cues.at->statement->origin;
    assert(stand->kind == BT_AT_CODE);
    const bt_instruction *at = &t->program->code.at[stand->at];
    while (at->op == BT_OP_BRANCH || at->op == BT_OP_SKIP) at = &t->program->code.at[at->target];
    at = bt_code_taker(at);
    bool shows = at->op == BT_OP_SHOW || at->op == BT_OP_OPTION || at->op == BT_OP_ENTER;
    return shows ? &at->statement->origin : &at->origin;
}
