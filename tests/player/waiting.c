/* A game waits for its files, and loses nothing meanwhile. */
#include "show.h"

#include "object/tree.h"
#include "scene/stage.h"

#include <math.h>
#include <string.h>

static const glue_answer busy = {.outcome = BT_OUTCOME_STATUS, .number = 503};
static const glue_answer dropped = {.outcome = BT_OUTCOME_DROPPED};
static const glue_answer absent = {.outcome = BT_OUTCOME_STATUS, .number = 404};
static const glue_answer silent = {.delay = INFINITY};

static const char *const crossing =
    "title: Start\n---\nOne\n<<SwitchScene b>>\nTwo\n<<Show mira m.png>>\nThree\n===";

static show *at_first_line(const char *source, const char *keys) {
    show *s = show_begin(source, keys);
    EXPECT_NOTES(s, "One");
    return s;
}

static const char *scene_of(const show *s) {
    return s->page.core->world->current->definition->name;
}

Test(waiting, holds_at_a_switch_whose_scene_fails_and_goes_on_by_itself) {
    const glue_answer *faults[] = {&busy, &dropped};
    for (size_t i = 0; i < BT_COUNT(faults); i++) {
        show *s = at_first_line(crossing, "");
        show_break(s, "scenes/b.json", faults[i]);
        advance(s);
        pass_time(s, 600000);
        EXPECT_NOTES(s, "wait:scenes/b.json(slow) wait:scenes/b.json(network)");
        cr_expect_str_eq(scene_of(s), "a");
        show_break(s, NULL, NULL);
        pass_time(s, 8000);
        EXPECT_NOTES(s, "waited @b Two");
        show_free(s);
    }
}

Test(waiting, asks_ever_less_often_and_at_once_when_told_to) {
    show *s = at_first_line(crossing, "");
    show_break(s, "scenes/b.json", &busy);
    advance(s);
    static const struct {
        double at;
        unsigned requests;
    } schedule[] = {{600, 3}, {1600, 4}, {3600, 5}, {7600, 6}, {15600, 7}, {23600, 8}};
    for (size_t i = 0; i < BT_COUNT(schedule); i++) {
        pass_time(s, schedule[i].at - 1 - s->page.now);
        cr_expect_eq(s->refused, schedule[i].requests - 1);
        pass_time(s, 1);
        cr_expect_eq(s->refused, schedule[i].requests);
    }
    show_break(s, NULL, NULL);
    notes(s);
    TELL(s, RETRY, "");
    EXPECT_NOTES(s, "waited @b Two");
    show_free(s);
}

Test(waiting, makes_a_new_request_for_one_that_hangs) {
    show *s = at_first_line(crossing, "");
    show_break(s, "scenes/b.json", &silent);
    advance(s);
    pass_time(s, 10000);
    EXPECT_NOTES(s, "wait:scenes/b.json(slow) wait:scenes/b.json(timeout)");
    cr_expect_eq(s->refused, 2);
    show_break(s, NULL, NULL);
    pass_time(s, 20000);
    EXPECT_NOTES(s, "waited @b Two");
    show_free(s);
}

Test(waiting, leaves_a_slow_file_alone_while_its_bytes_come) {
    show *s = show_new("title: Start\n---\nOne\n<<Show mira m.png>>\nTwo\n===", "");
    show_break(s, "m.png", &(glue_answer){.delay = 60000});
    TELL(s, START, "");
    advance(s);
    bt_handle picture = bt_id(bt_resource_at(s->page.core, BT_MEDIA_IMAGE, "m.png"));
    for (int seconds = 1; seconds < 60; seconds++) {
        pass_time(s, 1000);
        glue_callf(&s->page, BT_CALL_RECEIVING, ID ", %f", picture, seconds / 60.0);
        pass_time(s, 0);
        cr_expect_float_eq(s->progress, seconds / 60.0, 0.011);
    }
    pass_time(s, 1000);
    EXPECT_NOTES(s, "One wait:m.png(slow) waited Two");
    cr_expect_eq(s->refused, 1);
    show_free(s);
}

Test(waiting, says_nothing_of_a_wait_that_is_short_or_behind_a_fade) {
    show *s = at_first_line(crossing, "");
    show_break(s, "scenes/b.json", &(glue_answer){.delay = 400});
    advance(s);
    pass_time(s, 400);
    EXPECT_NOTES(s, "@b Two");
    show_free(s);

    s = at_first_line("title: Start\n---\nOne\n<<SwitchScene b 2s>>\nTwo\n===", "");
    show_break(s, "scenes/b.json", &(glue_answer){.delay = 2400});
    advance(s);
    pass_time(s, 5000);
    EXPECT_NOTES(s, "@b Two");
    show_free(s);
}

Test(waiting, a_save_resumes_at_the_action) {
    show *s = at_first_line(crossing, "");
    show_break(s, "scenes/b.json", &busy);
    advance(s);
    pass_time(s, 5000);
    show *later = resume(s, crossing);
    EXPECT_NOTES(later, "@b Two");
    cr_expect_str_eq(history(later), "One|Two");
    show_free(later);
    show_free(s);
}

Test(waiting, back_leaves_it_and_reading_on_comes_to_it_again) {
    show *s = at_first_line(crossing, "");
    show_break(s, "scenes/b.json", &busy);
    advance(s);
    pass_time(s, 5000);
    notes(s);
    cr_expect(turn(s, false));
    EXPECT_NOTES(s, "waited @a One");
    cr_expect_not(s->page.core->stage->locked);
    show_break(s, NULL, NULL);
    pass_time(s, 60000);
    EXPECT_NOTES(s, "");
    advance(s);
    EXPECT_NOTES(s, "@b Two");
    show_free(s);
}

/* At the first line, in a scene whose picture is let go as soon as that is left. */
static show *forgetful(void) {
    show *s = show_new(crossing, "'memoryBudget': 0");
    show_serve(s, "scenes/a.json",
               "{'dialogue': 'Start', 'objects': [{'type': 'image', 'src': 'a.png'}]}");
    TELL(s, START, "");
    EXPECT_NOTES(s, "One");
    return s;
}

Test(waiting, a_step_back_waits_for_its_picture_and_is_saved_with_it) {
    show *s = forgetful();
    advance(s);
    EXPECT_NOTES(s, "@b Two");
    show_break(s, "a.png", &busy);
    cr_expect(turn(s, false));
    pass_time(s, 60000);
    EXPECT_NOTES(s, "wait:a.png(slow) wait:a.png(network, optional)");
    cr_expect_str_eq(scene_of(s), "b");

    show *later = resume(s, crossing);
    cr_expect_str_eq(view(later), "One");
    cr_expect_str_eq(scene_of(later), "a");
    show_free(later);

    show_break(s, NULL, NULL);
    pass_time(s, 8000);
    cr_expect_str_eq(view(s), "One");
    cr_expect_str_eq(scene_of(s), "a");
    show_free(s);
}

Test(waiting, a_button_that_loads_waits_and_the_game_in_view_can_be_saved) {
    show *s = forgetful();
    show_serve(s, "scenes/b.json",
               "{'objects': [{'type': 'button', 'id': 'load', 'action': '[Load(early)]'}]}");
    TELL(s, SAVE, "'early'");
    advance(s);
    show_break(s, "a.png", &busy);
    press(s, "load");
    pass_time(s, 60000);
    EXPECT_NOTES(s, "saved:early @b Two wait:a.png(slow) wait:a.png(network, optional)");

    show *later = resume(s, crossing);
    cr_expect_str_eq(view(later), "Two");
    cr_expect_str_eq(scene_of(later), "b");
    show_free(later);

    show_break(s, NULL, NULL);
    pass_time(s, 8000);
    cr_expect_str_eq(view(s), "One");
    cr_expect_str_eq(scene_of(s), "a");
    show_free(s);
}

Test(waiting, autosaves_no_line_with_the_wrong_scene) {
    show *s = show_begin(crossing, "'autosave': true");
    show_break(s, "scenes/b.json", &busy);
    advance(s);
    pass_time(s, 60000);
    TELL(s, SURROUNDINGS, "true, false");
    TELL(s, SURROUNDINGS, "false, false");
    const bt_json *summary = bt_json_get(bt_json_get(s->page.slots, "auto"), "summary");
    cr_expect_str_neq(summary ? bt_json_text(summary, "text") : "", "Two");
    show_break(s, NULL, NULL);
    pass_time(s, 10000);
    summary = bt_json_get(bt_json_get(s->page.slots, "auto"), "summary");
    cr_expect_str_eq(bt_json_text(summary, "text"), "Two");
    cr_expect_str_eq(bt_json_text(summary, "scene"), "b");
    show_free(s);
}

Test(waiting, taps_meanwhile_turn_no_page) {
    show *s = show_new("title: Start\n---\nOne\n[Show(mira, m.png)]Two\nThree\n===", "");
    show_break(s, "m.png", &busy);
    TELL(s, START, "");
    advance(s);
    pass_time(s, 2000);
    for (int i = 0; i < 5; i++) advance(s);
    show_break(s, NULL, NULL);
    pass_time(s, 60000);
    cr_expect_str_eq(view(s), "Two");
    show_free(s);
}

Test(waiting, a_picture_can_be_done_without_and_appears_when_it_comes) {
    show *s = show_new("title: Start\n---\nOne\n<<Show mira m.png>>\nTwo\n===", "");
    show_break(s, "m.png", &dropped);
    TELL(s, START, "");
    advance(s);
    pass_time(s, 2000);
    cr_expect(strstr(notes(s), "wait:m.png(network, optional)"));
    TELL(s, PROCEED, "");
    EXPECT_NOTES(s, "waited Two");
    const bt_object *mira = bt_tree_find(s->page.core->world->current, "mira");
    pass_time(s, 2000);
    cr_expect_null(bt_object_image(mira));
    show_break(s, NULL, NULL);
    pass_time(s, 8000);
    cr_expect_not_null(bt_object_image(mira));
    show_free(s);
}

Test(waiting, a_scene_cannot_be_done_without) {
    show *s = at_first_line(crossing, "");
    show_break(s, "scenes/b.json", &busy);
    advance(s);
    pass_time(s, 20000);
    notes(s);
    TELL(s, PROCEED, "");
    EXPECT_NOTES(s, "");
    show_free(s);
}

Test(waiting, a_missing_scene_is_passed_over_unless_the_build_saw_it) {
    show *s = at_first_line(crossing, "");
    show_break(s, "scenes/b.json", &absent);
    advance(s);
    cr_expect(strstr(notes(s), "no such scene"));
    cr_expect_str_eq(view(s), "Two");
    show_free(s);

    s = at_first_line(crossing, "'pictures': {'b': []}");
    show_break(s, "scenes/b.json", &absent);
    advance(s);
    pass_time(s, 60000);
    EXPECT_NOTES(s, "scenes/b.json: no such scene (HTTP 404); check the name and its letter case, "
                    "and that the file is uploaded wait:scenes/b.json(not-found)");
    show_break(s, NULL, NULL);
    pass_time(s, 8000);
    EXPECT_NOTES(s, "waited @b Two");
    show_free(s);
}

Test(waiting, holds_for_the_story_itself) {
    const glue_answer *faults[] = {&busy, &silent, &absent};
    for (size_t i = 0; i < BT_COUNT(faults); i++) {
        show *s = show_new(crossing, "");
        show_break(s, "a.yarn", faults[i]);
        TELL(s, START, "");
        pass_time(s, 100000);
        cr_expect(strstr(notes(s), "wait:a.yarn"));
        show_break(s, NULL, NULL);
        TELL(s, RETRY, "");
        EXPECT_NOTES(s, "waited One");
        show_free(s);
    }
}

Test(waiting, holds_for_an_attached_scene_a_new_game_and_the_end) {
    static const char *const cases[][3] = {
        {"<<AttachScene b>>\nTwo", "", "waited Two"},
        {"<<NewGame b>>", "", "waited @b"},
        {"", "'end': 'b'", "waited @b"},
    };
    for (size_t i = 0; i < BT_COUNT(cases); i++) {
        char *source = bt_format("title: Start\n---\nOne\n%s\n===", cases[i][0]);
        show *s = at_first_line(source, cases[i][1]);
        show_break(s, "scenes/b.json", &busy);
        advance(s);
        pass_time(s, 60000);
        cr_expect(strstr(notes(s), "wait:scenes/b.json(network)"));
        show_break(s, NULL, NULL);
        pass_time(s, 8000);
        EXPECT_NOTES(s, cases[i][2]);
        show_free(s);
        free(source);
    }
}

Test(waiting, a_switch_from_javascript_still_rejects) {
    show *s = at_first_line(crossing, "");
    show_break(s, "scenes/b.json", &busy);
    TELL(s, SWITCH, "'b', null");
    pass_time(s, 60000);
    EXPECT_NOTES(s, "scenes/b.json: the server answered HTTP 503; try again, or check the host's "
                    "settings");
    cr_expect_eq(s->refused, 3);
    show_free(s);
}

Test(waiting, a_switch_does_not_rely_on_a_guess_that_hangs) {
    show *s = show_new(crossing, "'predict': true");
    show_break(s, "scenes/b.json", &silent);
    TELL(s, START, "");
    pass_time(s, 5000);
    cr_expect_eq(s->refused, 1);
    show_break(s, NULL, NULL);
    advance(s);
    EXPECT_NOTES(s, "One @b Two");
    show_free(s);
}

Test(waiting, the_start_fails_with_a_story_that_does_not_compile) {
    show *s = show_new("title: Start\n---\n<<if>>\n===", "");
    bt_handle start = glue_call(&s->page, BT_CALL_START, "[]");
    cr_expect_eq(glue_call(&s->page, BT_CALL_START, "[]"), start);
    pass_time(s, 0);
    cr_expect_eq(s->rejected, start);
    show_free(s);
}
