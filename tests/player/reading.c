/* The typewriter, a line's actions, Auto, Skip and preloading. */
#include "show.h"

#include <math.h>
#include <string.h>

#define CAST "'characters': {'x': {'image': 'x {}.png'}}"

static show *typed(const char *source) {
    show *s = show_new(source, "'preferences': {'textSpeed': 10}");
    s->reveals = true;
    TELL(s, START, "");
    return s;
}

Test(reveal, shows_a_grapheme_at_a_time_and_then_asks_for_no_timer) {
    show *s = typed(START("abc"));
    EXPECT_NOTES(s, "abc a_");
    pass_time(s, 99);
    EXPECT_NOTES(s, "");
    pass_time(s, 102);
    EXPECT_NOTES(s, "ab_ abc.");
    cr_expect(isinf(s->page.timer));
    show_free(s);
}

Test(reveal, fires_an_action_on_reaching_it_and_waits_for_it) {
    show *s = typed(START("[Slow(1)]ab[Slow(2)]cd"));
    EXPECT_NOTES(s, "abcd _ <Slow 1>");
    finish_action(s);
    pass_time(s, 5000);
    EXPECT_NOTES(s, "a_ ab_ <Slow 2>");
    finish_action(s);
    EXPECT_NOTES(s, "abc_");
    show_free(s);
}

Test(reveal, is_completed_by_one_advance_and_left_by_the_next_with_no_action_lost) {
    show *s = typed(START("a[Wait(1s)]b[Slow(x)]c[Do(y)]\nd"));
    notes(s);
    advance(s);
    EXPECT_NOTES(s, "abc_ <<Slow x>>");
    advance(s);
    finish_action(s);
    EXPECT_NOTES(s, "<<Do y>> abc. d d.");
    show_free(s);
}

Test(reveal, stands_still_while_paused_and_does_not_catch_up) {
    show *s = typed(START("abcd"));
    TELL(s, PAUSE, "true");
    pass_time(s, 60000);
    TELL(s, PAUSE, "false");
    pass_time(s, 150);
    EXPECT_NOTES(s, "abcd a_ ab_");
    show_free(s);
}

Test(reveal, goes_on_in_another_language_without_firing_anything_twice) {
    show *s = typed(START("[Do(x)]abcd[Slow(x)] #line:a"));
    show_serve(s, "fr.csv", "id,text\nline:a,ABCDEFGH");
    pass_time(s, 150);
    notes(s);
    TELL(s, PREFER, "'locale', 'fr'");
    pass_time(s, 1000);
    EXPECT_NOTES(s, "ABCDEFGH ABCDE_ ABCDEF_ ABCDEFG_ ABCDEFGH_ <Slow x>");
    show_free(s);
}

Test(actions, a_switch_in_a_line_waits_for_the_player_and_so_does_what_follows_it) {
    show *s = show_begin(START("[Do(x)]Go[SwitchScene(b)][Do(y)]\n[SwitchScene(c)]\nThere"), "");
    EXPECT_NOTES(s, "Go <Do x>");
    advance(s);
    EXPECT_NOTES(s, "@b <Do y> @c There");
    show_free(s);
}

Test(actions, of_an_option_fire_when_it_is_chosen) {
    show *s = show_begin(START("Which?\n-> a [Do(a)]\n-> b [Do(b)]\n-> c <<if false>>"), "");
    advance(s);
    TELL(s, CHOOSE, "2");
    TELL(s, CHOOSE, "1");
    EXPECT_NOTES(
        s, "Which? Which?[a,b,!c] choose: that option cannot be chosen; pick an enabled one from 0 "
           "to 2 <Do b> end");
    cr_expect_str_eq(history(s), "Which?|b");
    show_free(s);
}

Test(actions, a_new_node_cancels_the_running_one_and_its_late_end_is_harmless) {
    show *s = show_begin(START("<<Slow>>\nOld") NODE("Other", "<<Do slowly>>\nNew"), "");
    bt_handle old = s->slow;
    TELL(s, BEGIN, "'Other'");
    glue_hurry(&s->page, old);
    pass_time(s, 0);
    EXPECT_NOTES(s, "<Slow> cancel <Do slowly>");
    show_free(s);
}

Test(actions, a_loop_of_them_pauses_for_the_browser_and_ends_in_limit) {
    show *s = show_begin(START("<<Stop sound>>\n<<jump Start>>"), "");
    cr_expect(!*notes(s) && s->page.timer == s->page.now + 1);
    pass_time(s, 100);
    cr_expect(strstr(notes(s), "a.yarn:3:1: 10,000 actions without a line"));
    show_free(s);
}

Test(actions, a_loop_of_them_that_takes_time_goes_on) {
    show *s = show_begin(START("<<wait 1>>\n<<jump Start>>"), "");
    pass_time(s, 11000 * 1000);
    EXPECT_NOTES(s, "");
    cr_expect_neq(s->page.core->director->phase, BT_IDLE);
    show_free(s);
}

Test(actions, take_arguments_by_name_and_a_value_never_makes_one) {
    show *s =
        show_begin(START("<<declare $v = \"y=9\">>\n<<Show x calm duration=0>>\n"
                         "[Move(y=2, id=x, x={3}, duration=0)]\n<<Move x 1 {$v}>>\n<<Do y={$v}>>"),
                   CAST);
    EXPECT_NOTES(s, "a.yarn:6:1: Move: 'y=9' is not a number (usage: Move(id, x, y, duration?, "
                    "easing=, wait=)) "
                    "<Do y=y=9> end");
    cr_expect(number_of(s, "x", BT_KEY_X) == 3 && number_of(s, "x", BT_KEY_Y) == 2);
    show_free(s);
}

Test(actions, a_bare_tag_that_is_closed_is_markup_unless_it_is_spelt_as_the_action) {
    show *s = show_begin(START("[auto]a[/][skip]b[/][back]c[/][shake]d[/]\n[Auto][b]e[/]"), "");
    cr_expect_eq(cJSON_GetArraySize(bt_json_get(s->page.line, "markup")), 4);
    cr_expect_str_eq(ongoing(s), "");
    advance(s);
    EXPECT_NOTES(s, "abcd e");
    cr_expect_str_eq(ongoing(s), "auto");
    show_free(s);
}

Test(actions, a_scene_whose_node_at_once_enters_it_again_ends_in_limit) {
    static const char *const fades[] = {"", "'fadeDuration': 300"};
    for (size_t i = 0; i < BT_COUNT(fades); i++) {
        show *s = show_begin(START("<<SwitchScene a>>"), fades[i]);
        pass_time(s, 60000);
        cr_expect(strstr(notes(s), "a.yarn:3:1: 100 scenes in a row"), "%s", s->said.at);
        pass_time(s, 60000);
        EXPECT_NOTES(s, "");
        show_free(s);
    }
}

Test(actions, a_round_of_scenes_that_waits_in_each_goes_on) {
    show *s = show_begin(START("<<wait 1>>\n<<SwitchScene a>>"), "");
    pass_time(s, 300 * 1000);
    cr_expect(!strstr(notes(s), "in a row") && s->page.core->director->phase != BT_IDLE);
    show_free(s);
}

Test(auto, waits_longer_after_a_longer_line_and_stops_at_a_choice) {
    show *s = show_new(START("a\n0123456789012345678901234567890123456789\n-> x"),
                       "'preferences': {'autoDelay': 1000}");
    TELL(s, MODES, "{'auto': true}");
    TELL(s, START, "");
    pass_time(s, 1000);
    EXPECT_NOTES(s, "a");
    pass_time(s, 1400);
    cr_expect(!strchr(notes(s), '['));
    pass_time(s, 100);
    cr_expect(strchr(notes(s), '[') && isinf(s->page.timer));
    show_free(s);
}

Test(skip, stops_at_unseen_text_unless_told_otherwise_and_always_at_a_choice) {
    show *s = show_begin(START("a\n<<Do 1>>\nb\nc[Do(2)]\nd\n-> x"), "");
    advance(s);
    TELL(s, BEGIN, "'Start'");
    notes(s);
    TELL(s, MODES, "{'skip': true}");
    pass_time(s, 1000);
    EXPECT_NOTES(s, "<<Do 1>> b c <Do 2>");
    cr_expect_str_eq(ongoing(s), "");
    TELL(s, PREFER, "'skipUnseen', true");
    TELL(s, MODES, "{'skip': true}");
    pass_time(s, 1000);
    EXPECT_NOTES(s, "d d[x]");
    cr_expect_str_eq(ongoing(s), "");
    show_free(s);
}

static void expect_fetched(const char *keys, const char *expected) {
    show *s = show_new(START("a\nb\n<<Show x calm>>\n<<Show x \"\" 0>>\n<<jump Far>>")
                           NODE("Far", "[SwitchScene(b)]"),
                       keys);
    TELL(s, LOAD_STORY, "");
    TELL(s, PRELOAD, "'a', true");
    s->fetches = true;
    TELL(s, START, "");
    advance(s);
    EXPECT_NOTES(s, expected);
    show_free(s);
}

Test(ahead, is_the_present_node_once_or_with_predict_every_branch) {
    expect_fetched(CAST, "a ?x calm.png b");
    expect_fetched(CAST ", 'predict': true", "a ?x calm.png ?scenes/b.json b");
}
