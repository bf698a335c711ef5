/* What the simulator found. */
#include "show.h"

#include "object/tree.h"
#include "support/wire_text.h"

#include <math.h>
#include <string.h>

#define FIRST_NODE "title: Start\n---\n"

static const char *current(const show *s) {
    return s->page.core->world->current->definition->name;
}

static show *with_scene_a(const char *source, const char *keys, const char *scene) {
    show *s = show_new(source, keys);
    show_serve(s, "scenes/a.json", scene);
    return s;
}

static void save_and_load(show *s) {
    TELL(s, SAVE, "'x'");
    pass_time(s, 2000);
    TELL(s, LOAD, "'x'");
    pass_time(s, 2000);
}

Test(simulated, a_save_on_the_way_to_a_new_game_has_that_game) {
    show *s = show_new(FIRST_NODE "One. [NewGame(b)]\n===\ntitle: Next\n---\nTwo.\n===\n", "");
    show_serve(s, "scenes/b.json", "{'dialogue': 'Next'}");
    TELL(s, START, "");
    s->page.font_delay = 50;
    advance(s);
    save_and_load(s);
    cr_expect_str_eq(current(s), "b");
    cr_expect_str_eq(view(s), "Two.");
    show_free(s);
}

Test(simulated, a_save_has_no_loop_of_the_scene_that_has_just_left) {
    show *s = with_scene_a(FIRST_NODE "One.\n===\n", "",
                           "{'objects': [{'type': 'audio', 'src': 'rain.mp3', 'loop': true}]}");
    TELL(s, START, "");
    cr_expect_str_eq(ongoing(s), "sound");
    s->page.font_delay = 50;
    TELL(s, SWITCH, "'b'");
    save_and_load(s);
    cr_expect_str_eq(current(s), "b");
    cr_expect_str_eq(ongoing(s), "");
    show_free(s);
}

static char order[80];
static void (*observe_as_ever)(glue *, const glue_message *);

static void note_order(glue *page, const glue_message *message) {
    size_t length = strlen(order);
    if (message->code == BT_DO_LOAD_SCRIPT || message->code == BT_DO_ACT)
        snprintf(order + length, sizeof order - length, "%s ", glue_effect_name(message->code));
    observe_as_ever(page, message);
}

Test(simulated, a_script_has_its_state_before_the_story_goes_on) {
    show *s = with_scene_a(FIRST_NODE "<<Slow>>\n<<Do>>\nOne.\n===\n", "",
                           "{'dialogue': 'Start', 'script': 'a.js'}");
    s->script_state = loose_json("{'stock': 1}");
    TELL(s, START, "");
    TELL(s, SAVE, "'x'");
    pass_time(s, 10);
    observe_as_ever = s->page.observe;
    s->page.observe = note_order;
    TELL(s, LOAD, "'x'");
    pass_time(s, 10);
    cr_expect_str_eq(order, "LOAD_SCRIPT ACT ");
    show_free(s);
}

Test(simulated, a_level_keeps_the_scenes_persistent_objects_as_the_story_left_them) {
    show *s = with_scene_a(
        FIRST_NODE "<<Move hero 7 0 0>>\n<<Level b>>\nOne.\n===\n", "",
        "{'dialogue': 'Start', 'objects': [{'id': 'hero', 'persistent': true}, {'id': 'door'}]}");
    TELL(s, START, "");
    pass_time(s, 10);
    save_and_load(s);
    cr_expect_eq(number_of(s, "hero", BT_KEY_X), 7);
    cr_expect(isnan(number_of(s, "door", BT_KEY_X)));
    show_free(s);
}

static double needle_in(const show *s, const char *host) {
    const bt_scene *nested =
        bt_owner(bt_tree_find(s->page.core->world->current, host)->scenes.first);
    return bt_tree_find(nested, "needle")->numbers[BT_KEY_X];
}

Test(simulated, two_copies_of_a_nested_scene_are_saved_apart) {
    show *s = with_scene_a(
        FIRST_NODE "<<Move needle 7 0 0>>\nOne.\n===\n", "",
        "{'dialogue': 'Start', 'objects': [{'id': 'left', 'type': 'scene', 'scene': 'b'},"
        "{'id': 'right', 'type': 'scene', 'scene': 'b'}]}");
    show_serve(s, "scenes/b.json", "{'objects': [{'id': 'needle'}]}");
    TELL(s, START, "");
    save_and_load(s);
    cr_expect_eq(needle_in(s, "left"), 7);
    cr_expect_eq(needle_in(s, "right"), 0);
    show_free(s);
}

Test(simulated, two_cameras_of_one_id_are_saved_apart) {
    show *s = with_scene_a(FIRST_NODE "<<Camera 7 0 1 0>>\nOne.\n===\n", "",
                           "{'dialogue': 'Start', 'objects': [{'id': 'eye', 'type': 'camera'}, "
                           "{'id': 'eye', 'type': 'camera'}]}");
    TELL(s, START, "");
    save_and_load(s);
    cr_expect_eq(number_of(s, "eye", BT_KEY_X), 7);
    show_free(s);
}

Test(simulated, a_save_passes_over_a_key_that_the_ids_new_owner_lacks) {
    show *s = with_scene_a(
        FIRST_NODE "<<Show it a.png>>\nOne.\n===\n", "",
        "{'dialogue': 'Start', 'objects': [{'id': 'it', 'type': 'image'}, {'id': 'it', 'x': 3}]}");
    TELL(s, START, "");
    glue_callf(&s->page, BT_CALL_REMOVE, ID,
               bt_id(bt_tree_find(s->page.core->world->current, "it")));
    char *text = export_save(s);
    cr_expect(!strstr(text, "\"src\""));
    free(text);
    show_free(s);
}

static glue_answer (*serve_at_once)(glue *, bt_media, const char *);

static glue_answer serve_slowly(glue *page, bt_media media, const char *path) {
    glue_answer answer = serve_at_once(page, media, path);
    if (strstr(path, "hud")) answer.delay = 500;
    return answer;
}

Test(simulated, a_load_gives_up_a_scene_that_the_story_was_attaching) {
    show *s = show_begin(FIRST_NODE "One.\n<<AttachScene hud>>\nTwo.\n===\n", "");
    serve_at_once = s->page.serve;
    s->page.serve = serve_slowly;
    TELL(s, SAVE, "'x'");
    pass_time(s, 10);
    advance(s);
    TELL(s, LOAD, "'x'");
    pass_time(s, 2000);
    cr_expect_str_eq(ongoing(s), "");
    show_free(s);
}

Test(simulated, attached_scenes_come_back_in_their_order) {
    show *s = show_begin(FIRST_NODE "<<AttachScene hud>>\n<<AttachScene b>>\nOne.\n"
                                    "<<DetachScene hud>>\nTwo.\n===\n",
                         "");
    pass_time(s, 10);
    TELL(s, SAVE, "'x'");
    pass_time(s, 10);
    advance(s);
    cr_expect_str_eq(ongoing(s), "b");
    TELL(s, LOAD, "'x'");
    pass_time(s, 2000);
    cr_expect_str_eq(ongoing(s), "hud b");
    show_free(s);
}

Test(simulated, a_node_that_at_once_begins_its_own_game_again_is_stopped) {
    show *s = show_begin(FIRST_NODE "<<NewGame a>>\n===\n", "");
    pass_time(s, 10);
    cr_expect(strstr(notes(s), "100 scenes in a row"));
    show_free(s);
}

Test(simulated, so_is_a_line_that_at_once_brings_in_its_own_scenes_again) {
    show *s = with_scene_a(FIRST_NODE "[Level(b)]One.\n===\n", "", "{'dialogue': 'Start'}");
    show_serve(s, "scenes/b.json",
               "{'objects': [{'type': 'scene', 'scene': 'c'}, {'type': 'scene', 'scene': 'c'}]}");
    show_serve(s, "scenes/c.json", "{'dialogue': 'Start'}");
    TELL(s, START, "");
    pass_time(s, 10);
    cr_expect(strstr(notes(s), "100 scenes in a row"));
    show_free(s);
}

Test(simulated, a_short_game_has_a_short_book) {
    show *s = show_begin(FIRST_NODE "One.\n===\n", "");
    cr_expect_lt(s->page.core->director->book.size * sizeof(bt_page), BT_HEADROOM / 16);
    show_free(s);
}

Test(simulated, a_choice_that_is_gone_back_to_and_left_is_not_in_the_history) {
    show *s = show_begin(FIRST_NODE "-> Yes\nOne.\n===\ntitle: Next\n---\nTwo.\n===\n", "");
    TELL(s, CHOOSE, "0");
    cr_assert(turn(s, false));
    TELL(s, BEGIN, "'Next'");
    cr_expect_str_eq(history(s), "Two.");
    show_free(s);
}

Test(simulated, a_hold_does_not_keep_the_black_of_a_switch_that_was_given_up) {
    show *s = show_begin(FIRST_NODE "One.\n===\n", "");
    show_break(s, "scenes/b.json", &(glue_answer){.delay = 9000});
    TELL(s, SWITCH, "'b', {'fadeDuration': 100}");
    pass_time(s, 500);
    cr_assert_eq(s->page.audit.curtain, 1);
    glue_callf(&s->page, BT_CALL_NEW_SCENE, " ");
    glue_callf(&s->page, BT_CALL_PERFORM, "'[Hold]', false");
    pass_time(s, 2000);
    cr_expect_eq(s->page.audit.curtain, 0);
    show_free(s);
}

static bt_handle removed;

static void remove_on_load(glue *page, const glue_message *message) {
    if (message->code != BT_DO_LOAD_STATES) return;
    removed = bt_id(bt_tree_find(page->core->world->current, "pot"));
    glue_callf(page, BT_CALL_REMOVE, ID, removed);
}

Test(simulated, an_object_that_goes_before_it_is_shown_comes_back_with_its_children) {
    show *s = with_scene_a(FIRST_NODE "One.\n===\n", "",
                           "{'objects': [{'id': 'pot', 'children': [{'id': 'lid', 'x': 3}]}]}");
    s->page.states = cJSON_Parse("{\"stock\": 1}");
    TELL(s, START, "");
    s->page.observe = remove_on_load;
    save_and_load(s);
    cr_assert(isnan(number_of(s, "lid", BT_KEY_X)));
    glue_callf(&s->page, BT_CALL_ADD, ID ", " ID ", 0", bt_id(s->page.core->world->current),
               removed);
    pass_time(s, 100); /* at rest, the audit looks for it on the page */
    cr_expect_eq(number_of(s, "lid", BT_KEY_X), 3);
    show_free(s);
}
