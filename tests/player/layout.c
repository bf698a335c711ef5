/* The keys that wait for butai-layout.js, and Notify. */
#include "player/show.h"

#include "load/late.h"

#include <string.h>

#define LAYOUT_FILE "butai-layout.js"

static show *with_slow_layout(const char *scene) {
    show *s = show_new(START("One.\n"), "");
    bt_late_expect(s->page.core, BT_LAYOUT);
    show_serve(s, "scenes/a.json", scene);
    show_serve(s, "prefabs/spot.json", "{'type': 'button'}");
    show_break(s, LAYOUT_FILE, &(glue_answer){.delay = 500});
    TELL(s, START, "");
    return s;
}

static void expect_wait(const char *scene, bool waits) {
    show *s = with_slow_layout(scene);
    pass_time(s, 400);
    cr_expect_str_eq(view(s), waits ? "" : "One.", "%s", scene);
    pass_time(s, 200);
    cr_expect_str_eq(view(s), "One.");
    cr_expect_eq(s->refused, waits);
    show_free(s);
}

Test(layout, only_a_scene_with_one_of_the_keys_waits_for_their_code) {
    expect_wait("{'dialogue': 'Start', 'objects': [{'children': [{'layout': 'row'}]}]}", true);
    expect_wait("{'dialogue': 'Start', 'objects': [{'scroll': true}]}", true);
    expect_wait("{'dialogue': 'Start', 'objects': [{'prefab': 'spot', 'hover': 'a.png'}]}", true);
    expect_wait("{'dialogue': 'Start', 'objects': [{'prefab': 'spot'}]}", false);
}

Test(layout, a_hover_picture_loads_with_its_scene) {
    show *s = show_new(START("One.\n"), "");
    show_serve(s, "scenes/a.json",
               "{'dialogue': 'Start', 'objects': [{'type': 'button', 'hover': 'lit.png'}]}");
    show_break(s, "lit.png", &(glue_answer){.delay = 500});
    TELL(s, START, "");
    pass_time(s, 400);
    cr_expect_str_eq(view(s), "");
    pass_time(s, 200);
    cr_expect_str_eq(view(s), "One.");
    show_free(s);
}

Test(layout, a_shape_of_two_points_is_refused_with_its_place) {
    show *s = show_new(START("One.\n"), "");
    show_serve(s, "scenes/a.json",
               "{'objects': [\n{'type': 'button', 'shape': [[0, 0], [9, 9]]}]}");
    TELL(s, START, "");
    const char *told = notes(s);
    cr_expect(strstr(told, "scenes/a.json:2:20: objects[0].shape: must be three points"), "%s",
              told);
    show_free(s);
}

Test(notify, the_story_does_not_wait_and_neither_back_nor_a_load_repeats_it) {
    static const char source[] = START("<<Notify First>>\nOne.[Notify(Second)]\nTwo.\n");
    show *s = show_begin(source, "");
    EXPECT_NOTES(s, "notify:First One. notify:Second");
    show *loaded = resume(s, source);
    cr_expect_str_eq(view(loaded), "One.");
    cr_expect_null(strstr(notes(loaded), "notify"));
    advance(s);
    cr_expect(turn(s, false));
    cr_expect_str_eq(view(s), "One.");
    cr_expect_null(strstr(notes(s), "notify"));
    show_free(loaded);
    show_free(s);
}

Test(notify, it_is_in_the_players_language) {
    show *s = show_new(START("<<Notify \"A key\">>\n<<Notify Untold>>\nOne.\n"),
                       "'locales': {'fr': 'fr.csv'}, 'preferences': {'locale': 'fr'}");
    show_serve(s, "fr.csv", "id,text\ntext:A key,Une clef\n");
    TELL(s, PREFER, "'locale', 'fr'");
    TELL(s, START, "");
    const char *told = notes(s);
    cr_expect(strstr(told, "notify:Une clef notify:Untold One."), "%s", told);
    show_free(s);
}
