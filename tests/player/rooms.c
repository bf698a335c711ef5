/* Explore, Detour and Resume. */
#include "show.h"

#include "load/late.h"
#include "object/tree.h"
#include "player/rooms/hotspots.h"

#include <string.h>

#define BUTTON(id, action) "{'type': 'button', 'id': '" id "', 'action': '" action "'},"

#define MAIN NODE("Start", "<<declare $n = 0>>\nIn\n<<Explore>>\nOut")
#define STORY MAIN NODE("Desk", "One\n<<set $n += 1>>\nTwo")

// clang-format off
#define BUTTONS                                                                                    \
    "[" BUTTON("desk", "[Detour(Desk)]") BUTTON("leave", "[Resume]")                               \
    BUTTON("inner", "[Detour(Inner)]") BUTTON("door", "[SwitchScene(b)]")                          \
    BUTTON("hall", "[SwitchScene(c)]") BUTTON("jump", "[Jump(Desk)]")                              \
    BUTTON("noisy", "[Do(x)][Detour(Desk)]") BUTTON("slow", "[Wait(1s)][Detour(Desk)]")            \
    BUTTON("take", "[Hide(key, 0)][Move(desk, 5, 0, 0)]") BUTTON("menu", "[Menu]")                 \
    "{'id': 'key'}]"
// clang-format on

static show *room_new(const char *source, const char *keys) {
    show *s = show_new(source, keys);
    show_serve(s, "scenes/a.json", "{'dialogue': 'Start', 'objects': " BUTTONS "}");
    show_serve(s, "scenes/b.json", "{'objects': " BUTTONS "}");
    show_serve(s, "scenes/c.json", "{'dialogue': 'Desk', 'objects': " BUTTONS "}");
    return s;
}

/* At the wait that follows its first line. */
static show *room(const char *source, const char *keys) {
    show *s = room_new(source, keys);
    TELL(s, START, "");
    advance(s);
    notes(s);
    return s;
}

static bool explores(const show *s) {
    return s->page.core->director->phase == BT_EXPLORING;
}

static const char *scene_of(const show *s) {
    return s->page.core->world->current->definition->name;
}

static bool is_dormant(const show *s, const char *id) {
    return bt_hotspot_is_dormant(s->page.core, bt_tree_find(s->page.core->world->current, id));
}

Test(explore, waits_until_a_button_resumes) {
    show *s = room(STORY, "");
    advance(s);
    pass_time(s, 60000);
    cr_expect(explores(s));
    cr_expect_str_eq(view(s), "");
    press(s, "leave");
    EXPECT_NOTES(s, "Out");
    cr_expect_str_eq(history(s), "In|Out");
    show_free(s);
}

Test(explore, is_written_as_any_command_may_be) {
    show *s = room(NODE("Start", "In\n<< explore >>\n<<Explore()>>\nOut"), "");
    press(s, "leave");
    cr_expect(explores(s));
    press(s, "leave");
    EXPECT_NOTES(s, "Out");
    show_free(s);
}

Test(explore, is_returned_to_after_each_detour) {
    show *s = room(MAIN NODE("Desk", "Visit {visited_count(\"Desk\")}"), "");
    for (int i = 0; i < 2; i++) {
        press(s, "desk");
        advance(s);
        cr_expect(explores(s));
    }
    EXPECT_NOTES(s, "Visit 0 Visit 1");
    show_free(s);
}

Test(explore, alone_has_live_hotspots) {
    show *s = room(STORY, "");
    cr_expect_not(is_dormant(s, "desk") || is_dormant(s, "leave"));
    press(s, "desk");
    cr_expect(is_dormant(s, "desk") && is_dormant(s, "leave") && !is_dormant(s, "door"));
    press(s, "noisy");
    press(s, "leave");
    TELL(s, PERFORM, "'[Resume]'");
    EXPECT_NOTES(s, "One Resume: the story is not waiting at an <<Explore>>");
    show_free(s);
}

Test(explore, is_not_cut_into_by_a_press_that_took_its_time) {
    show *s = room(STORY, "");
    press(s, "slow");
    press(s, "leave");
    pass_time(s, 2000);
    EXPECT_NOTES(s, "Out");
    show_free(s);
}

Test(explore, ends_with_a_jump_from_a_button_or_a_detour) {
    show *s = room(STORY NODE("Inner", "<<jump Desk>>"), "");
    for (int i = 0; i < 2; i++) {
        press(s, i ? "inner" : "jump");
        advance(s);
        advance(s);
        EXPECT_NOTES(s, "One Two end");
        while (!explores(s)) cr_assert(turn(s, false));
        notes(s);
    }
    show_free(s);
}

Test(explore, ends_with_a_resume_in_a_detour_however_deep) {
    show *s = room(NODE("Start", "In\n<<Explore>>\n{visited(\"Desk\")} {visited(\"Inner\")}")
                       NODE("Desk", "<<detour Inner>>\nNo") NODE("Inner", "Bye[Resume]\nNo"),
                   "");
    press(s, "desk");
    advance(s);
    advance(s);
    EXPECT_NOTES(s, "Bye True True end");
    show_free(s);
}

Test(explore, in_a_detour_is_resumed_before_the_outer_one) {
    show *s = room(STORY NODE("Inner", "<<Explore>>\nShut"), "");
    press(s, "inner");
    press(s, "desk");
    advance(s);
    advance(s);
    press(s, "leave");
    advance(s);
    press(s, "leave");
    EXPECT_NOTES(s, "One Two Shut Out");
    show_free(s);
}

Test(explore, outlasts_a_switch_which_back_undoes) {
    show *s = room(STORY, "'fadeDuration': 200");
    pass_time(s, 1000);
    advance(s);
    press(s, "door");
    pass_time(s, 1000);
    cr_expect(explores(s) && bt_equal(scene_of(s), "b"));
    turn(s, false);
    cr_expect(explores(s) && bt_equal(scene_of(s), "a"));
    turn(s, true);
    cr_expect(explores(s) && bt_equal(scene_of(s), "b"));
    show_free(s);
}

Test(explore, gives_way_to_a_scenes_dialogue_in_one_step) {
    show *s = room(STORY, "'fadeDuration': 200");
    pass_time(s, 1000);
    advance(s);
    press(s, "hall");
    pass_time(s, 1000);
    cr_expect_str_eq(view(s), "One");
    turn(s, false);
    cr_expect(explores(s) && bt_equal(scene_of(s), "a"));
    show_free(s);
}

Test(explore, has_a_step_for_a_press_that_changes_the_stage_and_none_for_another) {
    show *s = room(STORY, "");
    press(s, "take");
    press(s, "menu");
    cr_expect_eq(number_of(s, "key", BT_KEY_ENABLED), 0);
    turn(s, false);
    cr_expect(explores(s));
    cr_expect_eq(number_of(s, "key", BT_KEY_ENABLED), 1);
    cr_expect_eq(number_of(s, "desk", BT_KEY_X), 0);
    turn(s, false);
    cr_expect_str_eq(view(s), "In");
    show_free(s);
}

Test(explore, stops_skip_and_auto) {
    show *s = room_new(STORY, "'preferences': {'skipUnseen': true}");
    TELL(s, START, "");
    TELL(s, MODES, "{'skip': true, 'auto': true}");
    pass_time(s, 60000);
    cr_expect(explores(s));
    cr_expect_str_eq(ongoing(s), "");
    show_free(s);
}

Test(explore, empties_a_page) {
    show *s = room(NODE("Start", "<<Box nvl>>\nIn\n<<Explore>>\nOut"), "");
    cr_expect_eq(cJSON_GetArraySize(s->page.entries), 0);
    show_free(s);
}

Test(explore, is_saved_with_the_steps_that_led_there) {
    show *first = room(STORY, "");
    press(first, "desk");
    advance(first);
    advance(first);
    press(first, "door");
    show *s = resume(first, STORY);
    cr_expect(explores(s) && bt_equal(scene_of(s), "b"));
    turn(s, false);
    cr_expect(explores(s) && bt_equal(scene_of(s), "a"));
    turn(s, false);
    cr_expect_str_eq(view(s), "Two");
    turn(s, false);
    turn(s, false);
    cr_expect(explores(s));
    press(s, "leave");
    cr_expect_str_eq(history(s), "In|Out");
    show_free(s);
    show_free(first);
}

Test(explore, is_autosaved_under_the_last_words_that_were_read) {
    show *s = room(STORY, "'autosave': true");
    pass_time(s, 1000);
    press(s, "take");
    pass_time(s, 1000);
    cr_expect(strstr(bt_json_text(bt_json_get(s->page.slots, "auto"), "text"),
                     "\"caption\":{\"speaker\":null,\"text\":\"In\""));
    TELL(s, LOAD, "'auto'");
    cr_expect(explores(s));
    cr_expect_eq(number_of(s, "key", BT_KEY_ENABLED), 0);
    show_free(s);
}

Test(explore, is_returned_to_from_a_save_in_a_detour_of_a_story_that_was_edited) {
    static const char *const edits[][2] = {
        {STORY, "Two Out"},
        {NODE("Start", "<<declare $n = 0>>\nNew\nIn\n<<Do x>>\n<<Explore>>\n<<Do y>>\nOut")
             NODE("Desk", "Zero\nOne\nTwo\nThree"),
         "Two Three <Do y> Out"},
        {MAIN NODE("Desk", "One\n<<detour Drawer>>\nThree") NODE("Drawer", "<<set $n += 1>>\nTwo"),
         "Two Three Out"},
    };
    show *first = room(STORY, "");
    press(first, "desk");
    advance(first);
    for (size_t i = 0; i < BT_COUNT(edits); i++) {
        show *s = resume(first, edits[i][0]);
        for (int left = 3; left-- && !explores(s);) advance(s);
        press(s, "leave");
        cr_expect_str_eq(strstr(notes(s), "Two"), edits[i][1]);
        show_free(s);
    }
    show_free(first);
}

Test(explore, that_an_edit_has_taken_out_is_passed) {
    show *first = room(STORY, "");
    show *s = resume(first, NODE("Start", "In\nOut"));
    advance(s);
    cr_expect_str_eq(view(s), "Out");
    show_free(s);
    show_free(first);
}

Test(explore, stays_when_a_detour_names_no_node) {
    show *s = room(MAIN, "");
    press(s, "desk");
    cr_expect(bt_starts_with(notes(s), "scenes/a.json: scene 'a', object 'desk': Detour: "), "%s",
              s->said.at);
    cr_expect(explores(s));
    show_free(s);
}

Test(explore, and_its_kin_are_errors_out_of_their_places) {
    static const char *const cases[][2] = {
        {START("<<Set $n = 1>>"), "Set: it is for buttons; in a story, write <<set $variable"},
        {START("[Set($n, 1)]"), "Set: it is for buttons"},
        {START("<<Detour Start>>"), "Detour: it is for buttons; in a story, write <<detour Node>>"},
        {START("[Explore]"), "Explore: write it as <<Explore>>"},
        {START("<<Resume>>"), "Resume: no <<Explore>> is waiting"},
    };
    for (size_t i = 0; i < BT_COUNT(cases); i++) {
        show *s = show_begin(cases[i][0], "");
        cr_expect(strstr(notes(s), cases[i][1]) && strstr(s->said.at, "a.yarn:3:"), "%s",
                  s->said.at);
        show_free(s);
    }
}

Test(explore, and_its_kin_give_way_to_actions_of_the_authors) {
    show *s = room_new(START("<<Explore>>\n<<Set $a 'b c'>>\n[Set($a, \"b, c\")]\n<<Detour x>>\n"
                             "<<Resume>>\nLine"),
                       "");
    static const char *const names[] = {"'Explore'", "'Set'", "'Detour'", "'Resume'"};
    for (size_t i = 0; i < BT_COUNT(names); i++) TELL(s, DEFINE_ACTION, names[i]);
    TELL(s, START, "");
    EXPECT_NOTES(s, "<Explore> <Set $a b c> <Set $a b, c> <Detour x> <Resume> Line");
    cr_expect_not(is_dormant(s, "desk"));
    press(s, "desk");
    EXPECT_NOTES(s, "<Detour Desk>");
    show_free(s);
}

Test(explore, fetches_ahead_what_its_detours_show) {
    show *s = room_new(MAIN NODE("Desk", "<<jump Inner>>") NODE("Inner", "<<Show k k.png>>"),
                       "'predict': true");
    s->fetches = true;
    TELL(s, START, "");
    advance(s);
    pass_time(s, 1000);
    cr_expect(strstr(notes(s), "?k.png"));
    show_free(s);
}

Test(explore, and_its_buttons_wait_for_their_code) {
    show *s = room_new(STORY, "");
    bt_late_expect(s->page.core, BT_EXPRESSIONS);
    show_break(s, "butai-story-screens.js", &(glue_answer){.delay = 400});
    TELL(s, START, "");
    press(s, "noisy");
    advance(s);
    cr_expect_not(explores(s));
    pass_time(s, 500);
    cr_expect(explores(s));
    EXPECT_NOTES(s, "In");
    show_free(s);
}

Test(explore, has_its_code_fetched_by_a_load_that_can_go_back_to_it) {
    const char *source = NODE("Start", "In\n<<Explore>>\n<<jump Out>>") NODE("Out", "Out");
    show *earlier = show_begin(source, "");
    advance(earlier);
    TELL(earlier, PERFORM, "'[Resume]', false");
    char *save = export_save(earlier);

    show *s = show_new(source, "");
    bt_late_expect(s->page.core, BT_EXPRESSIONS);
    import_save(s, "out", save);
    TELL(s, LOAD, "'out'");
    pass_time(s, 1000);
    cr_expect_str_eq(view(s), "Out");
    cr_expect(bt_late_is_here(s->page.core, BT_EXPRESSIONS));
    free(save);
    show_free(earlier);
    show_free(s);
}
