#include "show.h"

#include <math.h>
#include <string.h>

static show *typed(const char *source) {
    show *s = show_new(source, "{'textSpeed':10}");
    s->reveals = s->holds = true;
    move(s, BT_ORDER_START, "'Start'");
    return s;
}

Test(reveal, shows_a_grapheme_at_a_time_and_then_asks_for_no_timer) {
    show *s = typed(START("abc"));
    EXPECT_NOTES(s, "abc a_");
    pass_time(s, 99);
    EXPECT_NOTES(s, "");
    pass_time(s, 102);
    EXPECT_NOTES(s, "ab_ abc.");
    cr_expect(isinf(s->wake));
    show_free(s);
}

Test(reveal, fires_an_action_on_reaching_it_and_waits_for_it) {
    show *s = typed(START("[Show(x)]ab[Wait(1s)]cd"));
    EXPECT_NOTES(s, "abcd _ <Show x>");
    finish_action(s);
    pass_time(s, 5000);
    EXPECT_NOTES(s, "a_ ab_ <Wait 1s>");
    finish_action(s);
    EXPECT_NOTES(s, "abc_");
    show_free(s);
}

Test(reveal, is_completed_by_one_advance_and_left_by_the_next_with_no_action_lost) {
    show *s = typed(START("a[Wait(1s)]b[Show(x)]c\nd"));
    notes(s);
    advance(s);
    EXPECT_NOTES(s, "hurry abc_");
    advance(s);
    finish_action(s);
    finish_action(s);
    EXPECT_NOTES(s, "hurry <<Show x>> abc. d d.");
    show_free(s);
}

Test(reveal, stands_still_while_held_and_does_not_catch_up) {
    show *s = typed(START("abcd"));
    configure(s, "{'held':true}");
    pass_time(s, 60000);
    configure(s, "{'held':false}");
    pass_time(s, 150);
    EXPECT_NOTES(s, "abcd a_ ab_");
    show_free(s);
}

Test(reveal, goes_on_in_another_language_without_firing_anything_twice) {
    show *s = typed(START("[Show(x)]abcd[Hide(x)] #line:a"));
    finish_action(s);
    pass_time(s, 150);
    notes(s);
    translate(s, "id,text\nline:a,ABCDEFGH");
    pass_time(s, 1000);
    EXPECT_NOTES(s, "ABCDEFGH ABCDE_ ABCDEF_ ABCDEFG_ ABCDEFGH_ <Hide x>");
    show_free(s);
}

Test(actions, a_switch_in_a_line_waits_for_the_player_and_so_does_what_follows_it) {
    show *s =
        show_begin(START("[Show(x)]Go[SwitchScene(b)][Show(y)]\n[SwitchScene(c)]\nThere"), "{}");
    EXPECT_NOTES(s, "Go <Show x>");
    advance(s);
    EXPECT_NOTES(s, "<SwitchScene b> <Show y> <SwitchScene c> There");
    show_free(s);
}

Test(actions, of_an_option_fire_when_it_is_chosen) {
    show *s = show_begin(START("Which?\n-> a [Show(a)]\n-> b [Show(b)]\n-> c <<if false>>"), "{}");
    advance(s);
    move(s, BT_ORDER_CHOOSE, "2");
    cr_expect_eq(s->error.code, BT_INVALID);
    move(s, BT_ORDER_CHOOSE, "1");
    EXPECT_NOTES(s, "Which? Which?[a,b,!c] <Show b> end");
    cr_expect_str_eq(history(s), "Which?|b");
    show_free(s);
}

Test(actions, a_new_node_cancels_the_running_one_and_its_late_end_is_harmless) {
    show *s = typed(START("<<Slow>>\nOld") NODE("Other", "<<Next>>\nNew"));
    uint32_t old = s->token;
    move(s, BT_ORDER_START, "'Other'");
    s->token = old;
    finish_action(s);
    EXPECT_NOTES(s, "<Slow> cancel <Next>");
    show_free(s);
}

Test(actions, a_loop_of_them_pauses_for_the_browser_and_ends_in_limit) {
    show *s = show_begin(START("<<Show x>>\n<<jump Start>>"), "{}");
    cr_expect(!strstr(notes(s), "way out") && s->wake == s->now);
    pass_time(s, 1);
    cr_expect(strstr(notes(s), "a.yarn:3:1: 10,000 actions without a line"));
    show_free(s);
}

Test(actions, a_loop_of_them_that_takes_time_goes_on) {
    show *s = typed(START("<<wait 1>>\n<<jump Start>>"));
    for (int i = 0; i < 11000; i++) {
        pass_time(s, 1000);
        finish_action(s);
        cr_assert(!strstr(notes(s), "way out"));
    }
    show_free(s);
}

Test(auto, waits_longer_after_a_longer_line_and_stops_at_a_choice) {
    show *s = show_begin(START("a\n"
                               "0123456789012345678901234567890123456789\n-> x"),
                         "{'auto':true,'autoDelay':1000}");
    pass_time(s, 1000);
    EXPECT_NOTES(s, "a");
    pass_time(s, 1400);
    cr_expect(!strchr(notes(s), '['));
    pass_time(s, 100);
    cr_expect(strchr(notes(s), '[') && isinf(s->wake));
    show_free(s);
}

Test(skip, stops_at_unseen_text_unless_told_otherwise_and_always_at_a_choice) {
    show *s = show_begin(START("a\n<<wait 9>>\nb\nc[Wait(1s)]\nd\n-> x"), "{}");
    advance(s);
    move(s, BT_ORDER_START, "'Start'");
    notes(s);
    configure(s, "{'skip':true}");
    pass_time(s, 1000);
    EXPECT_NOTES(s, "<<wait 9s>> b c unskip <Wait 1s>");
    configure(s, "{'skip':true,'skipUnseen':true}");
    pass_time(s, 1000);
    EXPECT_NOTES(s, "d unskip d[x]");
    show_free(s);
}

Test(ahead, is_the_present_node_once_or_with_predict_every_branch) {
    const char *source = START("a\nb\n<<Show x>>\n<<jump Far>>") NODE("Far", "[SwitchScene(y)]");
    show *s = show_begin(source, "{'guesses':true}");
    advance(s);
    EXPECT_NOTES(s, "a ?Show x b");
    show_free(s);
    s = show_begin(source, "{'guesses':true,'predict':true}");
    EXPECT_NOTES(s, "a ?Show x ?SwitchScene y");
    show_free(s);
}

Test(autosave, comes_at_each_choice_and_at_the_first_page_after_a_switch) {
    show *s = show_new(START("a\n<<SwitchScene b>>\nb\n-> x"), "{'autosave':true}");
    s->holds = true;
    move(s, BT_ORDER_START, "'Start'");
    advance(s);
    tell(s, BT_ORDER_SWITCHED, "[false]");
    finish_action(s);
    advance(s);
    EXPECT_NOTES(s, "a <SwitchScene b> b autosave b[x] autosave");
    move(s, BT_ORDER_TURN, "false");
    move(s, BT_ORDER_TURN, "true");
    EXPECT_NOTES(s, "b b[x]");
    show_free(s);
}

Test(autosave, never_replaces_a_game_with_a_title_screen) {
    show *s =
        show_new(START("a\nb") NODE("Title", "-> Go on [Continue]\n-> Anew"), "{'autosave':true}");
    tell(s, BT_ORDER_SWITCHED, "[true]");
    tell(s, BT_ORDER_HIDDEN, "[]");
    tell(s, BT_ORDER_SWITCHED, "[false]"); /* the credits, say */
    move(s, BT_ORDER_START, "'Title'");
    tell(s, BT_ORDER_HIDDEN, "[]");
    EXPECT_NOTES(s, "[Go on,Anew]");

    tell(s, BT_ORDER_RESET, "[1]");
    move(s, BT_ORDER_START, "'Start'");
    tell(s, BT_ORDER_SWITCHED, "[true]");
    tell(s, BT_ORDER_HIDDEN, "[]");
    advance(s);
    tell(s, BT_ORDER_HIDDEN, "[]");
    advance(s);
    tell(s, BT_ORDER_HIDDEN, "[]");
    EXPECT_NOTES(s, "a b autosave end");
    show_free(s);
}
