/* What a page is told of the story, and what it adds to it. */
#include "show.h"

#include "load/late.h"
#include "support/wire_text.h"

#include <math.h>
#include <string.h>

static show *told_of_nodes(const char *source) {
    show *s = show_new(source, "");
    s->nodes = true;
    TELL(s, START, "");
    return s;
}

Test(hosting, hears_of_each_node_that_is_entered_or_returned_to) {
    show *s = told_of_nodes("title: Start\n---\n<<jump Empty>>\n===\n"
                            "title: Empty\n---\n<<jump Hub>>\n===\n"
                            "title: Hub\n---\nOne\n<<detour Aside>>\nThree\n<<jump Hub>>\n===\n"
                            "title: Aside\n---\nTwo\n===");
    for (int i = 0; i < 3; i++) advance(s);
    EXPECT_NOTES(s, "#Start #Empty #Hub One #Aside Two #Hub Three #Hub One");
    turn(s, false);
    turn(s, false);
    EXPECT_NOTES(s, "Three #Aside Two");
    TELL(s, BEGIN, "'Aside'");
    EXPECT_NOTES(s, "#Aside Two");
    show_free(s);
}

Test(hosting, a_loop_that_only_sets_a_variable_ends_in_limit) {
    show *s = show_begin(START("<<declare $n = 0>>\n<<set $n += 1>>\n[b][/b]\n<<jump Start>>"), "");
    cr_expect(strstr(notes(s), "1,000,000 steps without a line"));
    show_free(s);
}

static show *after_lines(const char *options, int count) {
    show *s = show_new(START("<<declare $n = 0>>\n<<set $n += 1>>\n{$n}\n<<jump Start>>"), "");
    TELL(s, STORY_OPTIONS, options);
    TELL(s, START, "");
    while (--count) advance(s);
    TELL(s, SAVE, "'1'");
    TELL(s, RESET, "");
    cr_expect_eq(cJSON_GetArraySize(s->page.transcript), 0);
    TELL(s, LOAD, "'1'");
    return s;
}

Test(hosting, a_save_keeps_as_much_history_as_the_limit_says_with_its_sequences) {
    static const int limits[] = {1, 3, 200, 2000};
    for (size_t i = 0; i < BT_COUNT(limits); i++) {
        char *options = bt_format("{'historyLimit': %u}, 0", (unsigned)limits[i]);
        show *s = after_lines(options, 2100);
        const bt_json *entries = s->page.transcript;
        cr_expect_eq(cJSON_GetArraySize(entries), limits[i]);
        cr_expect_eq(bt_json_number(entries->child, "sequence", 0), 2101 - limits[i]);
        cr_expect_eq(bt_json_number(s->page.line, "sequence", 0), 2100);
        cr_expect_eq(turn(s, false), limits[i] > 1);
        show_free(s);
        free(options);
    }
}

Test(hosting, the_story_stays_under_the_menu_whatever_the_pause) {
    show *s = show_begin(START("One\n-> a\n    Two\n    <<wait 1>>\n    Three"), "");
    advance(s);
    TELL(s, IN_MENU, "true");
    TELL(s, CHOOSE, "0");
    TELL(s, TURN, "false");
    TELL(s, IN_MENU, "false");
    EXPECT_NOTES(s, "One One[a]");
    TELL(s, CHOOSE, "0");
    advance(s);
    TELL(s, IN_MENU, "true");
    TELL(s, PAUSE, "false");
    advance(s);
    pass_time(s, 5000);
    EXPECT_NOTES(s, "Two");
    TELL(s, IN_MENU, "false");
    pass_time(s, 1100);
    EXPECT_NOTES(s, "Three");
    show_free(s);
}

Test(hosting, suspensions_are_counted_and_leave_no_frame_or_timer) {
    show *s = show_begin(START("<<Show x x.png 0>>\n<<Move x 9 9 1s>>\n<<wait 1>>\nOne"), "");
    TELL(s, SUSPEND, "true");
    TELL(s, SUSPEND, "true");
    TELL(s, SUSPEND, "false");
    pass_time(s, 5000);
    EXPECT_NOTES(s, "");
    cr_expect(s->page.timer == INFINITY && s->page.next_frame == INFINITY);
    TELL(s, SUSPEND, "false");
    pass_time(s, 1100);
    EXPECT_NOTES(s, "One");
    cr_expect_eq(number_of(s, "x", BT_KEY_X), 9);
    show_free(s);
}

Test(hosting, the_autosave_of_a_game_that_is_left_has_the_pages_state_from_before_the_reset) {
    show *s = show_begin(START("One\nTwo"), "'autosave': true");
    s->page.states = loose_json("{'coins': 0}");
    advance(s);
    cJSON_SetNumberValue(s->page.states->child, 5);
    TELL(s, RESET, "");
    cr_expect_eq(bt_json_number(s->page.states, "coins", NAN), 0);
    TELL(s, LOAD, "'auto'");
    cr_expect_eq(bt_json_number(s->page.states, "coins", NAN), 5);
    show_free(s);
}

Test(hosting, a_mistake_is_told_once_the_compilers_words_have_come) {
    show *s = show_new(START("<<if>>"), "");
    bt_late_expect(s->page.core, BT_RARE);
    show_break(s, "butai-story-rare.js", &(glue_answer){.delay = 300});
    TELL(s, START, "");
    EXPECT_NOTES(s, "");
    pass_time(s, 400);
    cr_expect(strstr(notes(s), "a.yarn:3"));
    cr_expect(s->rejected);
    show_free(s);
}
