/* Any calls in any order must leave the player sound, and each that takes time must end once. */
#include "api/play.h"

TestSuite(player_random, .fini = finish_playing);

enum { SEEDS = 20, MOVES = 150 };

static uint32_t state;
/* The calls that have not ended, and the effects that have not been answered. */
static butai_id calls[MOVES];
static size_t call_count;
static butai_id question, task;

static uint32_t below(uint32_t bound) {
    state = state * 1664525U + 1013904223U;
    return (state >> 8) % bound;
}

static void end_call(butai_id id) {
    size_t at = 0;
    while (at < call_count && calls[at] != id) at++;
    cr_assert_lt(at, call_count, "a call ended twice, or was never made");
    calls[at] = calls[--call_count];
}

static void hear(const butai_effect *effect) {
    if (effect->kind == BUTAI_EFFECT_DONE || (effect->kind == BUTAI_EFFECT_ERROR && effect->id))
        end_call(effect->id);
    if (effect->kind == BUTAI_EFFECT_FILE) supply(effect->id, effect->file.path);
    if (effect->kind == BUTAI_EFFECT_ASK) question = effect->id;
    if (effect->kind == BUTAI_EFFECT_ACTION) butai_player_finish(player, effect->id, NULL);
    if (effect->kind == BUTAI_EFFECT_PLAY) task = effect->id;
}

static butai_id long_call(void) {
    static const char *const scenes[] = {"a", "b", "missing"};
    static const char *const actions[] = {"[Continue]", "[NewGame(a)]", "[Skip]", "[Jump(Start)]"};
    switch (below(7)) {
    case 0: return butai_player_start(player);
    case 1: return butai_player_switch_scene(player, scenes[below(3)]);
    case 2: return butai_player_perform(player, actions[below(4)]);
    case 3: return butai_player_back(player);
    case 4: return butai_player_forward(player);
    case 5: return butai_player_save(player, "1");
    default: return butai_player_load(player, "1");
    }
}

static void move(void) {
    switch (below(12)) {
    case 0:
    case 1: calls[call_count++] = long_call(); break;
    case 2: butai_player_choose(player, below(3)); break;
    case 3: butai_player_prefer(player, "locale", butai_string(below(2) ? "fr" : "en")); break;
    case 4:
        if (question) butai_player_answer(player, question, butai_string("Zoë"));
        if (task) butai_player_finish(player, task, NULL);
        break;
    case 5:
        butai_player_history(player);
        if (item("go")) butai_player_press(player, item("go")->object);
        break;
    case 6:
    case 7:
    case 8: butai_player_tick(player, below(400)); break;
    default: butai_player_advance(player);
    }
}

static void hear_all(void) {
    for (const butai_effect *effect; (effect = butai_player_next(player));) hear(effect);
}

Test(player_random, every_call_ends_once) {
    serve_story("'autosave': true, 'memoryBudget': 1, 'locales': {'fr': 'fr.csv'}",
                "<<declare $who = ''>>\n[Play(voice, v.ogg)]A: One[Wait(1s)] more #line:a\n"
                "<<Ask $who>>\n<<Own>>\n-> Stay\n-> Go\n    <<SwitchScene b>>\nBye, {$who}");
    serve("scenes/b.json", "{'objects': [{'type': 'button', 'id': 'go', 'src': 'p.png', "
                           "'action': '[SwitchScene(a)]'}]}");
    serve("fr.csv", "id,text\nline:a,A: Un\n");
    serve("p.png", "picture");
    serve("v.ogg", "voice");
    for (uint32_t seed = 1; seed <= SEEDS; seed++) {
        state = seed;
        question = task = 0;
        create(&(butai_player_options){.seed = seed, .media = true, .typewriter = seed % 2});
        OK(butai_player_add_action(player, "Own"));
        for (int moves = 0; moves < MOVES; moves++) {
            move();
            if (below(3)) hear_all();
        }
        for (int second = 0; second < 10; second++) {
            hear_all();
            butai_player_tick(player, 1000);
        }
        hear_all();
        cr_assert_eq(call_count, 0, "seed %u: a call never ended", seed);
    }
}
