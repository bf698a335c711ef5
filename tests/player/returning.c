/* Going back, and saves. */
#include "show.h"

#include "api/json_text.h"
#include "support/wire_text.h"

#include <math.h>
#include <string.h>

enum { SAVED_STEPS = 30 };

static show *generated(uint32_t seed, char **source) {
    *source = generate_story(seed);
    show *s = show_new(*source, "");
    TELL(s, START, "");
    return s;
}

static char *future(show *s, int steps, uint32_t seed) {
    notes(s);
    while (steps--) step(s, &seed);
    return bt_copy(notes(s));
}

static void expect_same_future(show *a, show *b, uint32_t seed) {
    cr_assert_str_eq(view(a), view(b));
    char *of_a = future(a, 25, seed), *of_b = future(b, 25, seed);
    cr_assert_str_eq(of_a, of_b);
    free(of_a);
    free(of_b);
}

Test(back, n_lines_and_forward_n_changes_nothing) {
    for (uint32_t seed = 1; seed <= 40; seed++) {
        char *source = NULL;
        show *steady = generated(seed, &source), *restless = show_begin(source, "");
        free(future(steady, 40, seed));
        free(future(restless, 40, seed));
        for (uint32_t i = 0; i < seed; i++) cr_assert(turn(restless, false));
        for (uint32_t i = 0; i < seed; i++) cr_assert(turn(restless, true));
        cr_assert(!turn(restless, true) && !strchr(notes(restless), '<'));
        cr_assert_str_eq(history(steady), history(restless));
        expect_same_future(steady, restless, seed);
        show_free(steady);
        show_free(restless);
        free(source);
    }
}

Test(back, and_playing_on_gives_the_same_random_results) {
    for (uint32_t seed = 1; seed <= 40; seed++) {
        char *source = NULL;
        show *steady = generated(seed, &source), *restless = show_begin(source, "");
        free(future(steady, 10, seed));
        free(future(restless, 10, seed));
        free(future(restless, (int)seed, seed + 1));
        for (uint32_t i = 0; i < seed; i++) turn(restless, false);
        expect_same_future(steady, restless, seed);
        show_free(steady);
        show_free(restless);
        free(source);
    }
}

Test(back, reaches_two_thousand_lines_however_long_the_play) {
    show *s = show_begin(START("<<declare $n = 0>>\n<<set $n += 1>>\n<<Show x x.png 0>>\n"
                               "[Move(x, {floor($n / 3)}, 0, 0)]{$n}\n<<jump Start>>"),
                         "");
    free(future(s, 5000, 1));
    uint32_t count = 0;
    while (turn(s, false)) count++;
    cr_expect_eq(count, BT_PAGES - 1);
    cr_expect_str_eq(view(s), "2954");
    cr_expect_eq(number_of(s, "x", BT_KEY_X), 984);
    show_free(s);
}

Test(back, keeps_what_the_host_set_during_a_line_and_a_change_ends_forward) {
    show *s = show_begin(START("<<declare $n = 0>>\na\n{$n}"), "");
    TELL(s, SET_VARIABLE, "'$n', 5");
    advance(s);
    turn(s, false);
    advance(s);
    turn(s, false);
    TELL(s, SET_VARIABLE, "'$n', 6");
    cr_expect(!turn(s, true));
    advance(s);
    turn(s, false);
    advance(s);
    EXPECT_NOTES(s, "a 5 a 5 a 6 a 6");
    show_free(s);
}

Test(back, from_a_command_or_the_end_returns_to_the_last_line) {
    show *s = show_begin(START("a\n<<Slow>>"), "");
    advance(s);
    turn(s, false);
    advance(s);
    finish_action(s);
    turn(s, false);
    EXPECT_NOTES(s, "a <Slow> cancel a <Slow> end a");
    show_free(s);
}

Test(back, after_a_load_passes_through_the_last_thirty_steps_as_it_would_have) {
    for (uint32_t seed = 1; seed <= 40; seed++) {
        char *source = NULL;
        show *s = generated(seed, &source);
        free(future(s, 45, seed));
        show *first = resume(s, source), *loaded = resume(first, source);
        for (uint32_t i = 0; i < seed && i < SAVED_STEPS; i++) {
            cr_assert(turn(s, false) && turn(loaded, false));
            cr_assert_str_eq(view(loaded), view(s));
        }
        if (seed >= SAVED_STEPS) cr_assert(!turn(loaded, false));
        expect_same_future(s, loaded, seed);
        show_free(loaded);
        show_free(first);
        show_free(s);
        free(source);
    }
}

Test(back, after_a_load_passes_over_a_step_that_an_edit_has_taken_away) {
    show *s = show_begin(START("<<declare $n = 0>>\nOne {$n}\n<<set $n = 1>>\nCut words\n"
                               "<<set $n = 2>>\nThree {$n}"),
                         "");
    free(future(s, 2, 1));
    show *loaded = resume(s, START("<<declare $n = 0>>\nOne {$n}\nThree {$n}"));
    turn(loaded, false);
    advance(loaded);
    EXPECT_NOTES(loaded, "Three 2 One 0 Three 0");
    show_free(loaded);
    show_free(s);
}

Test(saves, at_any_line_have_the_same_history_and_future_as_playing_on) {
    for (uint32_t seed = 1; seed <= 45; seed++) {
        char *source = NULL;
        show *s = generated(seed, &source);
        free(future(s, (int)seed, seed));
        show *loaded = resume(s, source);
        cr_assert_str_eq(notes(loaded), view(s));
        cr_assert_str_eq(history(loaded), history(s));
        expect_same_future(s, loaded, seed);
        show_free(loaded);
        show_free(s);
        free(source);
    }
}

static void expect_resumed(show *from, const char *source, const char *expected) {
    show *s = resume(from, source);
    pass_time(s, 1000);
    EXPECT_NOTES(s, expected);
    show_free(s);
}

Test(saves, in_mid_action_finish_the_stage_s_and_never_repeat_the_author_s) {
    const char *source = START("<<declare $v = 1>>\n[Slow][Ask($v)]a[SwitchScene(b, 100ms)]\n"
                               "<<Slow more>>\n-> o [Ask($v)]\nb");
    show *s = show_begin(source, "");
    expect_resumed(s, source, "a ask:$v");
    finish_action(s);
    expect_resumed(s, source, "a ask:$v");
    glue_callf(&s->page, BT_CALL_ANSWER_ASK, ID ", 2", s->page.question);
    pass_time(s, 0);
    expect_resumed(s, source, "a");
    advance(s);
    expect_resumed(s, source, "@b <Slow more>");
    pass_time(s, 1000);
    expect_resumed(s, source, "[o]");
    finish_action(s);
    TELL(s, CHOOSE, "0");
    expect_resumed(s, source, "ask:$v");
    show_free(s);
}

Test(saves, never_repeat_an_action_of_the_author_s_that_has_a_built_in_s_name) {
    show *s = show_new(START("<<Shake slowly>>\nAfter"), "");
    TELL(s, DEFINE_ACTION, "'Shake'");
    TELL(s, START, "");
    TELL(s, SAVE, "'x'");
    TELL(s, LOAD, "'x'");
    EXPECT_NOTES(s, "<Shake slowly> saved:x cancel @a After");
    show_free(s);
}

Test(saves, whose_line_has_gone_show_an_earlier_one_without_its_actions) {
    show *s = show_begin(START("[Pay]First[SwitchScene(b)]\n<<Pay>>\nLost words\nLast"), "");
    advance(s);
    show *loaded = resume(s, START("[Pay]First[SwitchScene(b)]\n<<Pay>>\nLast"));
    advance(loaded);
    EXPECT_NOTES(
        loaded,
        "'Lost words' is no longer in the node 'Start', so the save resumes earlier First Last");
    show_free(loaded);
    show_free(s);
}

Test(saves, keep_the_words_of_a_history_that_was_cut_and_translate_the_rest) {
#define COINS "[plural value={2} one=\"a\" other=\"% coins\"/] #line:c"
    show *s = show_begin(START("One #line:a\nTwo #line:b\n" COINS), "");
    show_serve(s, "fr.csv", "id,text\nline:b,Deux");
    free(future(s, 2, 1));
    show *loaded = resume(s, START("Two #line:b\n" COINS));
    TELL(loaded, PREFER, "'locale', 'fr'");
    cr_expect_str_eq(history(loaded), "One|Deux|2 coins");
    cr_expect(turn(loaded, false) && !turn(loaded, false));
    cr_expect_str_eq(view(loaded), "Deux");
    show_free(loaded);
    show_free(s);
}

Test(saves, that_are_foreign_newer_or_edited_are_refused_and_change_nothing) {
    static const char *const edits[][3] = {
        {"format", "'other'", "not a save"}, {"game", "'chess'", "another game, 'chess'"},
        {"version", "3", "newer version"},   {"version", "1", "was edited"},
        {"story", "{}", "was edited"},       {"checksum", "1", "was edited"}};
    show *s = show_begin(START("a\nb\nc"), "");
    char *good = export_save(s);
    advance(s);
    notes(s);
    for (size_t i = 0; i < BT_COUNT(edits); i++) {
        bt_json *save = cJSON_Parse(good);
        bt_json_set(save, edits[i][0], loose_json(edits[i][1]));
        char *text = bt_json_print(save);
        bt_json_set(bt_json_get(s->page.slots, "export"), "text", cJSON_CreateString(text));
        TELL(s, LOAD, "'export'");
        cr_expect(strstr(notes(s), edits[i][2]), "%s", edits[i][0]);
        cr_expect_str_eq(bt_json_text(bt_json_get(s->page.slots, "export"), "text"), text);
        free(text);
        cJSON_Delete(save);
    }
    advance(s);
    EXPECT_NOTES(s, "c");
    free(good);
    show_free(s);
}

Test(saves, from_a_file_cannot_hide_another_site_s_script_in_a_step) {
    show *s = show_begin(START("a\nb"), "");
    TELL(s, SWITCH, "{'script': 'https://elsewhere.example/s.js'}");
    advance(s);
    TELL(s, SWITCH, "'b'");
    char *text = export_save(s);
    notes(s);
    import_save(s, "x", text);
    EXPECT_NOTES(s, "the save names a script on another site; load another");
    free(text);
    show_free(s);
}

/* `source` has two lines, and between them changes a key of an object from 0 to 300. */
static void expect_state(show *s, const char *source, const char *id) {
    TELL(s, START, "");
    advance(s);
    show *loaded = resume(s, source);
    show *both[] = {s, loaded};
    for (size_t i = 0; i < BT_COUNT(both); i++) {
        cr_expect_eq(number_of(both[i], id, BT_KEY_X), 300, "%s", notes(both[i]));
        turn(both[i], false);
        cr_expect_eq(number_of(both[i], id, BT_KEY_X), 0);
        turn(both[i], true);
        cr_expect_eq(number_of(both[i], id, BT_KEY_X), 300);
        show_free(both[i]);
    }
}

Test(state, has_every_camera) {
    const char *source = START("a\n<<Move cam2 300 0 0>>\nb");
    show *s = show_new(source, "");
    show_serve(s, "scenes/a.json",
               "{'dialogue': 'Start', 'objects': [{'type': 'camera'}, "
               "{'type': 'camera', 'id': 'cam2', 'depth': 1}]}");
    expect_state(s, source, "cam2");
}

Test(state, has_the_level_and_what_the_story_changed_in_it) {
    const char *source = START("a\n<<Level c>>\n<<Move o 300 0 0>>\n<<Move only 1 1 0>>\nb");
    for (int from_start = 0; from_start < 2; from_start++) {
        show *s = show_new(source, "");
        show_serve(s, "scenes/a.json",
                   "{'dialogue': 'Start', 'script': 'a.js', 'objects': [{'id': 'o'}]}");
        show_serve(s, "scenes/b.json", "{'objects': [{'id': 'o'}]}");
        show_serve(s, "scenes/c.json", "{'objects': [{'id': 'o', 'x': 7}, {'id': 'only'}]}");
        TELL(s, PRELOAD, "'c', true");
        s->first_level = from_start ? "b" : NULL;
        TELL(s, START, "");
        advance(s);
        show *loaded = resume(s, source);
        cr_expect_eq(number_of(loaded, "only", BT_KEY_X), 1);
        turn(loaded, false);
        cr_expect(isnan(number_of(loaded, "only", BT_KEY_X)));
        show_free(loaded);
        TELL(s, TITLE_SCREEN, "");
        expect_state(s, source, "o");
    }
}

Test(state, has_what_the_story_changed_in_a_scene_that_was_stored_and_restored) {
    const char *source = START("<<Show x x.png 0>>\na");
    show *s = show_begin(source, "");
    TELL(s, STORE, "[]");
    TELL(s, SWITCH, "'b'");
    TELL(s, RESTORE, "null");
    show *loaded = resume(s, source);
    cr_expect_eq(number_of(loaded, "x", BT_KEY_X), 960);
    show_free(loaded);
    show_free(s);
}

Test(state, has_a_script_s_own_at_each_step_even_after_a_load) {
    const char *source = START("a\nb");
    show *s = show_new(source, "");
    show_serve(s, "scenes/a.json", "{'dialogue': 'Start', 'script': 'a.js'}");
    s->script_state = cJSON_CreateNumber(0.1 + 0.2);
    TELL(s, START, "");
    advance(s);
    cJSON_SetNumberValue(s->script_state, 2);
    show *loaded = resume(s, source);
    cr_expect_eq(loaded->script_state->valuedouble, 2);
    turn(loaded, false);
    cr_expect_eq(loaded->script_state->valuedouble, 0.1 + 0.2);
    show_free(loaded);
    show_free(s);
}
