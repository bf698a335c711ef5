/* Variables that outlast games, loads and steps back. */
#include "visit.h"

#include "load/late.h"

#include <math.h>
#include <string.h>

#define DECLARED "<<declare $end = false>>\n<<declare $plays = 0>>\n<<declare $gold = 0>>\n"
#define BOTH "'persistent': ['$end', '$plays']"
#define EXPECT_VALUE(s, name, expected) cr_expect_str_eq(value_of(s, name), expected)

static const char *const counting =
    START(DECLARED "One\n<<set $end to true>>\n<<set $plays to $plays + 1>>\n<<set $gold to 5>>\n"
                   "Two {$plays}\nThree");

Test(persistent, a_change_is_stored_at_once_and_is_there_at_the_next_visit) {
    show *s = visit(counting, BOTH);
    cr_expect_str_eq(stored_records(), "[]");
    advance(s);
    cr_expect_str_eq(stored_records(), "[['$plays',1,'number',1,[]],['$end',1,'bool',1,[]]]");
    show_free(s);

    s = visit(counting, BOTH);
    EXPECT_VALUE(s, "$end", "true");
    EXPECT_VALUE(s, "$gold", "0");
    advance(s);
    cr_expect_str_eq(view(s), "Two 2");
    cr_expect_str_eq(stored_records(), "[['$end',1,'bool',1,[]],['$plays',2,'number',2,[]]]");
    show_free(s);
}

Test(persistent, back_and_forward_leave_it_and_only_running_its_set_again_counts_again) {
    show *s = visit(counting, BOTH);
    advance(s);
    turn(s, false);
    EXPECT_VALUE(s, "$gold", "0");
    EXPECT_VALUE(s, "$end", "true");
    turn(s, true);
    EXPECT_VALUE(s, "$plays", "1");
    turn(s, false);
    advance(s);
    EXPECT_VALUE(s, "$plays", "2");
    show_free(s);
}

Test(persistent, a_save_does_not_hold_it_and_a_load_or_a_new_game_leaves_it) {
    show *s = visit(counting, BOTH);
    TELL(s, SAVE, "'before'");
    advance(s);
    advance(s);
    char *save = export_save(s);
    cr_expect(strstr(save, "\"$gold\":") && !strstr(save, "\"$plays\":"));
    free(save);
    TELL(s, LOAD, "'export'");
    EXPECT_VALUE(s, "$plays", "1");
    cr_expect(turn(s, false) && turn(s, false));
    EXPECT_VALUE(s, "$plays", "1");
    TELL(s, LOAD, "'before'");
    EXPECT_VALUE(s, "$end", "true");
    TELL(s, TITLE_SCREEN, "");
    EXPECT_VALUE(s, "$plays", "1");
    EXPECT_VALUE(s, "$gold", "0");
    show_free(s);
}

Test(persistent, every_kind_of_value_comes_back) {
    const char *source = START("<<enum Mood>>\n<<case Calm>>\n<<case Sly>>\n<<endenum>>\n"
                               "<<declare $mood = Mood.Calm>>\n<<declare $name = \"\">>\n"
                               "<<declare $n = 0>>\n{$mood == Mood.Sly} {$name} {$n}\n"
                               "<<set $mood to Mood.Sly>>\n<<set $name to \"Kon\">>\n"
                               "<<set $n to -0.25>>\nEnd");
    const char *keys = "'persistent': ['$mood', '$name', '$n']";
    show *s = visit(source, keys);
    advance(s);
    show_free(s);
    s = visit(source, keys);
    cr_expect_str_eq(view(s), "True Kon -0.25");
    show_free(s);
}

Test(persistent, an_open_tab_takes_the_change_of_another) {
    show *a = visit(counting, BOTH), *b = visit(counting, BOTH);
    advance(a);
    hear_storage(b);
    advance(b);
    cr_expect_str_eq(view(b), "Two 2");
    TELL(b, SET_VARIABLE, "'$end', false");
    hear_storage(a);
    EXPECT_VALUE(a, "$plays", "2");
    EXPECT_VALUE(a, "$end", "false");
    show_free(a);
    show_free(b);
}

Test(persistent, of_two_changes_made_at_once_the_greater_stays_in_both_tabs) {
    show *a = visit(counting, BOTH), *b = visit(counting, BOTH);
    TELL(a, SET_VARIABLE, "'$plays', 9");
    TELL(b, SET_VARIABLE, "'$plays', 4");
    hear_storage(a);
    hear_storage(b);
    EXPECT_VALUE(a, "$plays", "9");
    EXPECT_VALUE(b, "$plays", "9");
    cr_expect_str_eq(stored_records(), "[['$plays',1,'number',9,[]]]");
    show_free(a);
    show_free(b);
}

Test(persistent, what_is_set_before_slow_storage_answers_is_merged_with_it) {
    show *s = visit(counting, BOTH);
    advance(s);
    store_key("['$plays', 7, 'number', 7, []]");
    hear_storage(s);
    EXPECT_VALUE(s, "$plays", "7");
    EXPECT_VALUE(s, "$end", "true");
    show_free(s);
}

Test(persistent, it_follows_renamed_and_its_old_name_may_be_used_again) {
    const char *source = START(DECLARED "{$gold} {$plays}\n<<set $plays to 1>>\nTwo");
    const char *keys = "'persistent': ['$gold', '$plays'], "
                       "'renamed': {'variables': {'$plays': '$gold'}}";
    store_key("['$plays', 3, 'number', 30, []]");
    show *s = visit(source, keys);
    cr_expect_str_eq(view(s), "30 0");
    advance(s);
    show_free(s);
    s = visit(source, keys);
    cr_expect_str_eq(view(s), "30 1");
    show_free(s);
}

Test(persistent, one_whose_type_has_changed_starts_afresh_with_a_warning) {
    store_key("['$plays', 4, 'text', 'many', []]");
    show *s = visit(counting, BOTH);
    cr_expect(strstr(notes(s), "the stored $plays no longer fits its type"));
    advance(s);
    cr_expect_str_eq(view(s), "Two 1");
    cr_expect(strstr(stored_records(), "['$plays',5,'number',1,[]]"));
    cr_expect_null(strstr(stored_records(), "many"));
    show_free(s);
}

Test(persistent, a_save_from_before_it_was_persistent_raises_it_and_never_lowers_it) {
    show *old = visit(counting, "");
    advance(old);
    char *save = export_save(old);
    show_free(old);
    cr_expect_str_eq(stored_records(), "[]");

    store_key("['$plays', 1, 'number', 6, []]");
    show *s = visit(counting, BOTH);
    import_save(s, "1", save);
    EXPECT_VALUE(s, "$end", "false");
    TELL(s, LOAD, "'1'");
    EXPECT_VALUE(s, "$end", "true");
    EXPECT_VALUE(s, "$plays", "6");
    cr_expect(strstr(stored_records(), "$end"));
    free(save);
    show_free(s);
}

Test(persistent, a_record_that_is_damaged_or_of_no_such_variable_is_left_alone) {
    store_key("['$plays', 'x', 'number', 6, []]");
    store_key("['$end']");
    store_key("['$gold', 1, 'number', 6, []]");
    store_key("7");
    show *s = visit(counting, BOTH);
    EXPECT_NOTES(s, "One");
    EXPECT_VALUE(s, "$plays", "0");
    EXPECT_VALUE(s, "$gold", "0");
    cr_expect(strstr(stored_records(), "$gold"));
    show_free(s);
}

Test(persistent, a_wrong_name_is_reported_and_the_story_plays) {
    show *s = visit(START(DECLARED "<<declare $rich = $gold > 1>>\nOne"),
                    "'persistent': ['$play', '$rich']");
    const char *told = notes(s);
    cr_expect(strstr(told, "persistent: no variable '$play'") && strstr(told, "$plays"), "%s",
              told);
    cr_expect(strstr(told, "$rich is a smart variable"));
    cr_expect_str_eq(view(s), "One");
    show_free(s);
}

Test(persistent, only_a_project_that_has_one_waits_for_their_code) {
    show *s = show_new(counting, "");
    bt_late_expect(s->page.core, BT_LASTING);
    show_break(s, "butai-story-lasting.js", &(glue_answer){.delay = INFINITY});
    TELL(s, START, "");
    advance(s);
    TELL(s, SAVE, "'1'");
    TELL(s, LOAD, "'1'");
    cr_expect_str_eq(view(s), "Two 1");
    cr_expect_eq(s->refused, 0);
    show_free(s);
}
