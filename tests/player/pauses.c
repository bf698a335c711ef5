/* Time within a line: Pause, Next and [speed]. */
#include "show.h"

static show *typed(const char *source) {
    show *s = show_new(source, "'preferences': {'textSpeed': 10, 'autoDelay': 1000}");
    s->reveals = true;
    TELL(s, START, "");
    return s;
}

Test(pause, waits_for_a_click_and_then_types_on) {
    show *s = typed(START("ab[Pause]cd"));
    pass_time(s, 60000);
    EXPECT_NOTES(s, "abcd a_ ab_ ab|");
    advance(s);
    pass_time(s, 50);
    EXPECT_NOTES(s, "abc_");
    show_free(s);
}

Test(pause, stops_a_click_that_completes_the_reveal_and_spends_a_second_one) {
    show *s = typed(START("ab[Slow(x)]c[Pause]de[Pause]fg\nh"));
    notes(s);
    advance(s);
    advance(s);
    finish_action(s);
    pass_time(s, 60000);
    EXPECT_NOTES(s, "abc_ <<Slow x>> abc|");
    advance(s);
    advance(s);
    EXPECT_NOTES(s, "abcd_ abcde_ abcde|");
    show_free(s);
}

Test(pause, is_where_a_load_and_a_step_forward_come_back_to) {
    const char *source = START("z\na[Pause]b[Do(x)][Pause]c");
    show *first = show_begin(source, "");
    advance(first);
    advance(first);
    show *s = resume(first, source);
    s->reveals = true;
    cr_expect(bt_is_paused(s->page.core->director));
    turn(s, false);
    notes(s);
    turn(s, true);
    EXPECT_NOTES(s, "abc ab_ ab|");
    advance(s);
    EXPECT_NOTES(s, "abc.");
    show_free(s);
    show_free(first);
}

Test(pause, stays_at_its_place_in_another_language) {
    show *s = typed(START("abc[Pause]d #line:a"));
    show_serve(s, "fr.csv", "id,text\nline:a,A[Pause]BCD");
    advance(s);
    notes(s);
    TELL(s, PREFER, "'locale', 'fr'");
    EXPECT_NOTES(s, "ABCD A|");
    show_free(s);
}

Test(pause, is_ended_by_auto_after_its_delay_and_by_skip_at_once) {
    show *s = typed(START("a[Pause]b\n<<Pause>>\nc[Pause]d\n-> e"));
    TELL(s, MODES, "{'auto': true}");
    pass_time(s, 900);
    EXPECT_NOTES(s, "ab a_ a|");
    pass_time(s, 200);
    EXPECT_NOTES(s, "ab.");
    pass_time(s, 1500);
    EXPECT_NOTES(s, "|");
    pass_time(s, 700);
    EXPECT_NOTES(s, "_ cd c_ c|");
    TELL(s, PREFER, "'skipUnseen', true");
    TELL(s, MODES, "{'skip': true}");
    pass_time(s, 100);
    cr_expect_str_eq(view(s), "cd[e]");
    show_free(s);
}

Test(pause, as_a_command_waits_with_no_line_and_on_a_button_does_not_wait) {
    show *s = show_new(START("<<Pause>>\na"), "");
    show_serve(s, "scenes/a.json",
               "{'dialogue': 'Start', 'objects': [{'id': 'b', 'type': 'button', 'action': "
               "'[Pause][Do(x)][Next]'}]}");
    TELL(s, START, "");
    pass_time(s, 60000);
    EXPECT_NOTES(s, "");
    press(s, "b");
    EXPECT_NOTES(s, "<Do x> a");
    show_free(s);
}

Test(next, goes_on_once_the_line_is_typed_and_back_passes_over_it) {
    show *s = typed(START("a\nb[Next]c\nd"));
    advance(s);
    pass_time(s, 60000);
    EXPECT_NOTES(s, "a a. bc b_ bc. d d.");
    cr_expect_str_eq(history(s), "a|bc|d");
    turn(s, false);
    pass_time(s, 60000);
    cr_expect_str_eq(view(s), "a");
    show_free(s);
}

Test(next, leaves_time_to_read_a_line_that_came_all_at_once) {
    show *s = show_begin(START("123456789[Next]\nb"), "");
    pass_time(s, 190);
    EXPECT_NOTES(s, "123456789");
    pass_time(s, 50);
    EXPECT_NOTES(s, "b");
    show_free(s);
}

Test(next, and_pause_give_way_to_actions_of_the_authors) {
    show *s = show_new(START("a[Next]\nb[Pause]c"), "");
    TELL(s, DEFINE_ACTION, "'next'");
    TELL(s, DEFINE_ACTION, "'pause'");
    TELL(s, START, "");
    pass_time(s, 60000);
    EXPECT_NOTES(s, "a <Next>");
    advance(s);
    EXPECT_NOTES(s, "bc <Pause>");
    cr_expect(s->page.complete);
    show_free(s);
}

Test(speed, is_a_factor_of_the_players_and_a_wrong_one_changes_nothing) {
    show *s = typed(START("a[speed=0.25]b[/speed][speed=-1]c[/speed]d"));
    pass_time(s, 490);
    EXPECT_NOTES(s, "abcd a_ ab_");
    pass_time(s, 20);
    EXPECT_NOTES(s, "abc_");
    pass_time(s, 100);
    EXPECT_NOTES(s, "abcd.");
    show_free(s);
}
