/* Going back, and saves. */
#include "show.h"

#include "support/wire_text.h"

#include <string.h>

/* Reads one line or takes one choice. */
static void step(show *s, uint32_t *seed) {
    const bt_cues *cues = &s->director.story.machine->now.cues;
    uint32_t index = draw(seed, 1000);
    if (s->director.phase != BT_CHOOSING) {
        advance(s);
        return;
    }
    while (!cues->at[index % cues->count].enabled) index++;
    char *argument = bt_format("%u", index % cues->count);
    move(s, BT_ORDER_CHOOSE, argument);
    free(argument);
}

static char *future(show *s, int steps, uint32_t seed) {
    notes(s);
    while (steps--) step(s, &seed);
    return bt_copy(notes(s));
}

static void expect_same_future(show *a, show *b, uint32_t seed) {
    cr_assert_str_eq(a->view, b->view);
    cr_assert_str_eq(a->stage, b->stage);
    char *of_a = future(a, 25, seed), *of_b = future(b, 25, seed);
    cr_assert_str_eq(of_a, of_b);
    free(of_a);
    free(of_b);
}

Test(back, n_lines_and_forward_n_changes_nothing) {
    for (uint32_t seed = 1; seed <= 40; seed++) {
        char *source = generate_story(seed);
        show *steady = show_begin(source, "{}"), *restless = show_begin(source, "{}");
        free(future(steady, 40, seed));
        free(future(restless, 40, seed));
        for (uint32_t i = 0; i < seed; i++) cr_assert(move(restless, BT_ORDER_TURN, "false"));
        for (uint32_t i = 0; i < seed; i++) cr_assert(move(restless, BT_ORDER_TURN, "true"));
        cr_assert(!move(restless, BT_ORDER_TURN, "true") && !strchr(notes(restless), '<'));
        cr_assert_str_eq(history(steady), history(restless));
        expect_same_future(steady, restless, seed);
        show_free(steady);
        show_free(restless);
        free(source);
    }
}

Test(back, and_playing_on_gives_the_same_random_results) {
    for (uint32_t seed = 1; seed <= 40; seed++) {
        char *source = generate_story(seed);
        show *steady = show_begin(source, "{}"), *restless = show_begin(source, "{}");
        free(future(steady, 10, seed));
        free(future(restless, 10, seed));
        free(future(restless, (int)seed, seed + 1));
        for (uint32_t i = 0; i < seed; i++) move(restless, BT_ORDER_TURN, "false");
        expect_same_future(steady, restless, seed);
        show_free(steady);
        show_free(restless);
        free(source);
    }
}

Test(back, reaches_two_thousand_lines_however_long_the_play) {
    show *s = show_begin(
        START("<<declare $n = 0>>\n<<set $n += 1>>\n[Show({floor($n / 3)})]{$n}\n<<jump Start>>"),
        "{}");
    free(future(s, 5000, 1));
    uint32_t count = 0;
    while (move(s, BT_ORDER_TURN, "false")) count++;
    cr_expect_eq(count, BT_PAGES - 1);
    cr_expect_str_eq(s->view, "2954");
    cr_expect_str_eq(s->stage, "984");
    show_free(s);
}

Test(back, keeps_what_the_host_set_during_a_line_and_a_change_ends_forward) {
    show *s = show_begin(START("<<declare $n = 0>>\na\n{$n}"), "{}");
    set_variable(s, "['$n',5]");
    advance(s);
    move(s, BT_ORDER_TURN, "false");
    advance(s);
    move(s, BT_ORDER_TURN, "false");
    set_variable(s, "['$n',6]");
    cr_expect(!move(s, BT_ORDER_TURN, "true"));
    advance(s);
    move(s, BT_ORDER_TURN, "false");
    advance(s);
    EXPECT_NOTES(s, "a 5 a 5 a 6 a 6");
    show_free(s);
}

Test(back, from_a_command_or_the_end_returns_to_the_last_line) {
    show *s = show_begin(START("a\n<<Slow>>"), "{}");
    s->holds = true;
    advance(s);
    move(s, BT_ORDER_TURN, "false");
    advance(s);
    finish_action(s);
    move(s, BT_ORDER_TURN, "false");
    EXPECT_NOTES(s, "a <Slow> cancel a <Slow> end a");
    show_free(s);
}

Test(saves, at_any_line_have_the_same_history_and_future_as_playing_on) {
    for (uint32_t seed = 1; seed <= 45; seed++) {
        char *source = generate_story(seed);
        show *s = show_begin(source, "{}");
        free(future(s, (int)seed, seed));
        show *loaded = resume(s, source);
        cr_assert_str_eq(notes(loaded), s->view);
        cr_assert_str_eq(history(loaded), history(s));
        expect_same_future(s, loaded, seed);
        show_free(loaded);
        show_free(s);
        free(source);
    }
}

static void expect_resumed(show *from, const char *source, const char *expected) {
    show *s = resume(from, source);
    EXPECT_NOTES(s, expected);
    show_free(s);
}

Test(saves, in_mid_action_finish_the_stage_s_and_never_repeat_the_author_s) {
    const char *source = START("[Pay][Show(x)]a[SwitchScene(b)]\n<<Pay more>>\n-> o [Hide(x)]\nb");
    show *s = show_new(source, "{}");
    s->holds = true;
    move(s, BT_ORDER_START, "'Start'");
    expect_resumed(s, source, "a <Show x>");
    finish_action(s);
    expect_resumed(s, source, "a <Show x>");
    finish_action(s);
    expect_resumed(s, source, "a");
    advance(s);
    expect_resumed(s, source, "<SwitchScene b> <Pay more> a[o]");
    finish_action(s);
    expect_resumed(s, source, "a[o]");
    finish_action(s);
    move(s, BT_ORDER_CHOOSE, "0");
    expect_resumed(s, source, "<Hide x> b");
    show_free(s);
}

Test(saves, whose_line_has_gone_show_an_earlier_one_without_its_actions) {
    show *s = show_begin(START("[Pay]First[SwitchScene(b)]\n<<Pay>>\nLost words\nLast"), "{}");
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
    const char *source =
        START("One #line:a\nTwo #line:b\n[plural value={2} one=\"a\" other=\"% coins\"/] #line:c");
    show *s = show_begin(source, "{}");
    free(future(s, 2, 1));
    show *loaded =
        resume(s, START("Two #line:b\n[plural value={2} one=\"a\" other=\"% coins\"/] #line:c"));
    translate(loaded, "id,text\nline:b,Deux");
    cr_expect_str_eq(history(loaded), "One|Deux|2 coins");
    cr_expect(!move(loaded, BT_ORDER_TURN, "false"));
    show_free(loaded);
    show_free(s);
}

Test(saves, that_are_foreign_newer_or_edited_are_refused_and_change_nothing) {
    static const char *const edits[][3] = {{"format", "'other'", "not a save"},
                                           {"game", "'chess'", "another game, 'chess'"},
                                           {"version", "2", "newer version"},
                                           {"story", "{}", "was edited"},
                                           {"checksum", "1", "was edited"}};
    show *s = show_begin(START("a\nb\nc"), "{}");
    bt_json *good = take_save(s);
    advance(s);
    for (size_t i = 0; i < BT_COUNT(edits); i++) {
        bt_json *save = bt_json_copy(good);
        bt_json_set(save, edits[i][0], loose_json(edits[i][1]));
        cr_expect(!load_save(s, save) && strstr(s->error.message, edits[i][2]), "%s", edits[i][0]);
        cJSON_Delete(save);
    }
    advance(s);
    EXPECT_NOTES(s, "a b c");
    cJSON_Delete(good);
    show_free(s);
}
