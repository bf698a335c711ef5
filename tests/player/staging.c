/* Seeded stories that change the stage. Going back and loading must give the state that play did.
 */
#include "show.h"

#include "api/json_text.h"

#include <string.h>

static const uint32_t seeds[] = {1, 11, 222, 3333};

enum { STATEMENTS = 24, TURNS = 20, SAVES = 16 };

/* Each takes a number, or ignores it. */
static const char *const statements[] = {
    "Line %u rolls {dice(100)} with {$n}",
    "Mira: Line %u[Show(mira, calm)] goes on",
    "Mira: Line %u[Show(mira, smile)] goes on",
    "Leaving %u[SwitchScene(b)]",
    "Leaving %u[SwitchScene(c)]",
    "<<set $n += dice(9)>>\n<<Camera %u 0 1 0>>",
    "<<Hide mira>>",
    "<<Background navy.png>>",
    "<<AttachScene hud>>",
    "<<DetachScene hud>>",
    "<<Play music low.ogg>>",
    "<<Play music high.ogg>>",
    "<<Stop music>>",
    "-> Left %u\n    <<detour Aside>>\n-> Right [Show(mira, calm)]\n",
};

/* A story that never ends. The `edited` one of a seed has more lines among the same statements. The
 * caller frees it. */
static char *story_of(uint32_t seed, bool edited) {
    bt_text text = {0};
    bt_text_format(&text, "title: Start\n---\n<<declare $n = 0>>\nTop\n");
    for (unsigned i = 0; i < STATEMENTS; i++) {
        if (edited && i % 2) bt_text_format(&text, "Inserted %u\n", i);
        bt_text_format(&text, statements[draw(&seed, BT_COUNT(statements))], i);
        bt_text_add_char(&text, '\n');
    }
    bt_text_format(&text, "<<jump Start>>\n===\n" NODE("Aside", "=> This {$n}\n=> That\n=> Other"));
    return text.at;
}

static show *open_story(uint32_t seed, bool edited) {
    char *source = story_of(seed, edited);
    show *s = show_new(source, "'characters': {'mira': {'name': 'Mira', 'image': 'mira {}.png'}}");
    free(source);
    return s;
}

/* Lets the line's actions end, so that the story waits for the player. */
static void rest(show *s) {
    pass_time(s, 5000);
}

static void read_on(show *s, uint32_t choice) {
    step(s, &choice);
    rest(s);
}

/* What is in view, and what a save would hold of the present. The caller frees it. */
static bt_json *state_of(show *s) {
    static const char *const sections[] = {"stage", "scripts", "story"};
    char *text = export_save(s);
    bt_json *save = cJSON_Parse(text), *state = cJSON_CreateObject();
    bt_json_set(state, "view", cJSON_CreateString(view(s)));
    for (size_t i = 0; i < BT_COUNT(sections); i++) {
        bt_json *section = cJSON_DetachItemFromObject(save, sections[i]);
        cr_assert(section, "a save has no '%s'", sections[i]);
        bt_json_set(state, sections[i], section);
    }
    cJSON_Delete(save);
    free(text);
    return state;
}

static void expect_state(show *s, const bt_json *expected, uint32_t seed) {
    bt_json *state = state_of(s);
    if (!cJSON_Compare(state, expected, true))
        cr_assert_fail("seed %u has\n%s\ninstead of\n%s", seed, bt_json_print(state),
                       bt_json_print(expected));
    cJSON_Delete(state);
}

Test(a_staged_story, passes_back_and_forward_through_the_states_that_play_did) {
    for (size_t n = 0; n < BT_COUNT(seeds); n++) {
        uint32_t seed = seeds[n];
        show *s = open_story(seed, false);
        bt_json *played[TURNS + 1];
        TELL(s, START, "");
        for (uint32_t i = 0; i <= TURNS; i++) {
            if (i) read_on(s, i);
            played[i] = state_of(s);
        }
        for (uint32_t i = TURNS; i--;) {
            cr_assert(turn(s, false));
            expect_state(s, played[i], seed);
        }
        cr_assert_not(turn(s, false));
        for (uint32_t i = 1; i <= TURNS; i++) {
            cr_assert(turn(s, true));
            expect_state(s, played[i], seed);
        }
        cr_assert_not(turn(s, true));
        /* No line of these stories has a colon after its speaker, and every failure has one. */
        cr_assert_not(strchr(notes(s), ':'), "seed %u: %s", seed, s->said.at);
        for (uint32_t i = 0; i <= TURNS; i++) cJSON_Delete(played[i]);
        show_free(s);
    }
}

static void load(show *s, const char *save) {
    notes(s);
    import_save(s, "x", save);
    cr_assert_str_eq(notes(s), "saved:x");
    TELL(s, LOAD, "'x'");
}

Test(a_staged_story, has_the_same_future_from_a_save_at_any_line) {
    for (size_t n = 0; n < BT_COUNT(seeds); n++) {
        uint32_t seed = seeds[n];
        show *s = open_story(seed, false);
        char *saves[SAVES];
        bt_json *futures[SAVES];
        TELL(s, START, "");
        for (uint32_t i = 0; i < SAVES; i++) {
            saves[i] = export_save(s);
            read_on(s, i);
            futures[i] = state_of(s);
        }
        for (uint32_t i = SAVES; i--;) {
            load(s, saves[i]);
            rest(s);
            read_on(s, i);
            expect_state(s, futures[i], seed);
            free(saves[i]);
            cJSON_Delete(futures[i]);
        }
        show_free(s);
    }
}

Test(a_staged_story, with_lines_inserted_opens_each_save_on_its_line_and_warns_of_nothing) {
    for (size_t n = 0; n < BT_COUNT(seeds); n++) {
        uint32_t seed = seeds[n];
        show *s = open_story(seed, false), *edited = open_story(seed, true);
        TELL(s, START, "");
        for (uint32_t i = 0; i < SAVES; i++) {
            char *save = export_save(s);
            load(edited, save);
            const char *told = notes(edited);
            if (*told == '@') told += strlen("@a "); /* the switch to the save's scene */
            cr_assert_str_eq(told, view(s), "seed %u: %s", seed, told);
            free(save);
            read_on(s, i);
        }
        show_free(edited);
        show_free(s);
    }
}
