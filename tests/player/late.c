/* The late parts of butai-story.wasm. A function that is entered too early fails its assertion. */
#include "show.h"

#include "load/late.h"

#include <math.h>
#include <string.h>

#define LOAD_FILE "butai-story-load.js"
#define NUMERALS_FILE "butai-story-numerals.js"

static const glue_answer dropped = {.outcome = BT_OUTCOME_DROPPED};
static const glue_answer silent = {.delay = INFINITY};

static const char *const crossing = "title: Start\n---\nOne\n<<SwitchScene b>>\nTwo\n===";

static show *without(const char *file, const glue_answer *fault, const char *source) {
    show *s = show_new(source, "'autosave': true");
    bt_late_expect(s->page.core, BT_OPENING);
    bt_late_expect(s->page.core, BT_NUMERALS);
    bt_late_expect(s->page.core, BT_RARE);
    bt_late_expect(s->page.core, BT_TABLES);
    show_break(s, file, fault);
    return s;
}

static void start(show *s) {
    TELL(s, START, "");
    pass_time(s, 100);
}

Test(late, reading_and_saving_do_not_wait_for_the_code_that_loads) {
    show *s = without(LOAD_FILE, &silent, crossing);
    start(s);
    cr_expect_eq(s->refused, 1, "it is asked for at the first line");
    advance(s);
    cr_expect_str_eq(view(s), "Two");
    free(export_save(s));
    show_free(s);
}

Test(late, a_step_back_that_leaves_the_stage_alone_needs_no_code) {
    show *s = without(LOAD_FILE, &silent, "title: Start\n---\nOne\nTwo\n===");
    start(s);
    advance(s);
    cr_expect(turn(s, false));
    advance(s);
    cr_expect_str_eq(view(s), "Two");
    show_free(s);
}

Test(late, an_action_of_the_cinema_needs_no_other_part) {
    show *s = without(NUMERALS_FILE, &silent, "title: Start\n---\n<<Hold>>\nOne\n===");
    bt_late_expect(s->page.core, BT_CINEMA);
    start(s);
    cr_expect_str_eq(view(s), "One");
    cr_expect_eq(s->refused, 0);
    show_free(s);
}

Test(late, a_switch_that_was_waiting_for_the_cinema_does_not_overtake_a_load) {
    const char *source = "title: Start\n---\nOne\n<<SwitchScene b with=wipe>>\nTwo\n===\n"
                         "title: Later\n---\n<<Show x x.png>>\nThree\n===";
    show *earlier = show_begin(source, "");
    TELL(earlier, BEGIN, "'Later'");
    char *save = export_save(earlier);

    show *s = without("butai-cinema.js", &(glue_answer){.delay = 1000}, source);
    bt_late_expect(s->page.core, BT_CINEMA);
    TELL(s, DEFINE_TRANSITION, "'wipe'");
    start(s);
    advance(s);
    show_break(s, "x.png", &(glue_answer){.delay = 2000});
    import_save(s, "later", save);
    TELL(s, LOAD, "'later'");
    pass_time(s, 5000);
    cr_expect_str_eq(view(s), "Three");
    free(save);
    show_free(earlier);
    show_free(s);
}

Test(late, the_story_goes_back_at_once_and_is_shown_when_the_code_for_its_stage_comes) {
    const char *source = "title: Start\n---\n<<Show x x.png x=1>>\nOne\n<<Move x 2 0 0>>\nTwo\n"
                         "<<Move x 3 0 0>>\nThree\n===";
    show *s = without(LOAD_FILE, &dropped, source);
    start(s);
    advance(s);
    advance(s);
    TELL(s, TURN, "false");
    TELL(s, TURN, "false");
    pass_time(s, 60000);
    cr_expect(strstr(notes(s), "wait:" LOAD_FILE "(network)"));
    cr_expect_str_eq(view(s), "");
    cr_expect_str_eq(history(s), "One");
    cr_expect_eq(number_of(s, "x", BT_KEY_X), 3);

    show *loaded = resume(s, source);
    cr_expect_eq(number_of(loaded, "x", BT_KEY_X), 1);
    show_break(s, NULL, NULL);
    pass_time(s, 8000);
    cr_expect_eq(number_of(s, "x", BT_KEY_X), 1);
    cr_expect_str_eq(view(s), "One");
    show_free(loaded);
    show_free(s);
}

Test(late, a_language_stays_if_the_code_that_reads_its_table_cannot_be_had) {
    show *s = without("butai-story-tables.js", &dropped, "title: Start\n---\nOne #line:1\n===");
    show_serve(s, "fr.csv", "id,text\nline:1,Un\n");
    start(s);
    cr_expect_eq(s->refused, 0);
    TELL(s, PREFER, "'locale', 'fr'");
    pass_time(s, 1000);
    cr_expect(strstr(notes(s), "butai-story-tables.js: could not be loaded"));
    cr_expect_str_eq(view(s), "One");
    show_break(s, NULL, NULL);
    TELL(s, PREFER, "'locale', 'fr'");
    pass_time(s, 100);
    cr_expect_str_eq(view(s), "Un");
    show_free(s);
}

Test(late, a_load_from_a_script_fails_without_its_code_and_the_next_tries_again) {
    show *s = without(LOAD_FILE, &dropped, crossing);
    start(s);
    TELL(s, SAVE, "'1'");
    advance(s);
    pass_time(s, 1000);
    notes(s);
    TELL(s, LOAD, "'1'");
    pass_time(s, 1000);
    cr_expect(strstr(notes(s), LOAD_FILE ": could not be loaded"));
    cr_expect_str_eq(view(s), "Two");
    show_break(s, NULL, NULL);
    TELL(s, LOAD, "'1'");
    pass_time(s, 100);
    cr_expect_str_eq(view(s), "One");
    show_free(s);
}

Test(late, a_load_in_the_story_waits_for_its_code_and_says_so) {
    show *s = without(LOAD_FILE, &dropped, "title: Start\n---\nOne\nTwo\n<<Load 1>>\nThree\n===");
    start(s);
    TELL(s, SAVE, "'1'");
    advance(s);
    advance(s);
    pass_time(s, 60000);
    cr_expect(strstr(notes(s), "wait:" LOAD_FILE "(network)"));
    show_break(s, NULL, NULL);
    pass_time(s, 8000);
    cr_expect_str_eq(view(s), "One");
    show_free(s);
}

Test(late, an_import_waits_for_the_code_that_loads) {
    show *s = without(LOAD_FILE, &(glue_answer){.delay = 5000}, crossing);
    start(s);
    char *save = export_save(s);
    import_save(s, "2", save);
    cr_expect_null(bt_json_get(s->page.slots, "2"));
    pass_time(s, 5000);
    cr_expect_not_null(bt_json_get(s->page.slots, "2"));
    free(save);
    show_free(s);
}

Test(late, the_code_that_loads_comes_early_for_one_who_may_continue) {
    show *s = without(LOAD_FILE, &silent, crossing);
    show_serve(s, "scenes/a.json", "{}");
    start(s);
    cr_expect_eq(s->refused, 0);
    TELL(s, SEEN, "['line:1']");
    cr_expect_eq(s->refused, 1);
    show_free(s);

    s = without(LOAD_FILE, &silent, crossing);
    show_serve(s, "scenes/a.json", "{'objects': [{'type': 'button', 'action': '[Continue()]'}]}");
    start(s);
    cr_expect_eq(s->refused, 1);
    show_free(s);
}

Test(late, only_a_story_that_calls_format_or_number_waits_for_them) {
    show *s = without(NUMERALS_FILE, &silent, "title: Start\n---\nA format {1 + 1}\n===");
    start(s);
    cr_expect_str_eq(view(s), "A format 2");
    cr_expect_eq(s->refused, 0);
    show_free(s);

    s = without(NUMERALS_FILE, &(glue_answer){.delay = 2000},
                "title: Start\n---\n{format \xC2\xA0(\"{0:N1}\", 2)}\n===");
    start(s);
    cr_expect_null(s->page.core->director->story.machine);
    pass_time(s, 2000);
    cr_expect_str_eq(view(s), "2.0");
    show_free(s);

    s = without(NUMERALS_FILE, &silent, "title: Start\n---\n{number(\"2\")}\n===");
    start(s);
    cr_expect_null(s->page.core->director->story.machine);
    show_free(s);
}

Test(late, only_a_story_with_an_enum_a_group_or_a_shadow_waits_for_their_code) {
    const char *file = "butai-story-rare.js";
    show *s = without(file, &silent, "title: Start\n---\nOne, when it suits\n===");
    start(s);
    cr_expect_str_eq(view(s), "One, when it suits");
    show_free(s);

    static const char *const sources[] = {
        "title: Start\n---\n<< enum A >>\n<<case B = 7>>\n<<endenum>>\n{A.B}\n===",
        "title: Start\nwhen : always\n---\n7\n===", "title: Start\n---\n=> 7\n===",
        "title: Start\n---\n7 #shadow:a\n7 #line:a\n==="};
    for (size_t i = 0; i < BT_COUNT(sources); i++) {
        s = without(file, &(glue_answer){.delay = 2000}, sources[i]);
        start(s);
        cr_expect_null(s->page.core->director->story.machine, "%s", sources[i]);
        pass_time(s, 2000);
        cr_expect_str_eq(view(s), "7");
        show_free(s);
    }
}
