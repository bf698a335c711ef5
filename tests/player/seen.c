/* seen(), and the gallery that it unlocks. */
#include "visit.h"

#include "load/late.h"

#include <string.h>

static void expect_gallery(show *s, const char *page, const char *expected) {
    bt_json *all = extras(s, "gallery", NULL);
    char *text = loose_text(bt_json_get(all, page));
    cr_expect_str_eq(text, expected);
    free(text);
    cJSON_Delete(all);
}

Test(seen, a_picture_counts_once_it_shows_and_for_good) {
    const char *source = START("{seen(\"cg.png\")}\n<<Show cg cg.png>>\n{seen(\"./cg.png\")}");
    show *s = visit(source, "'predict': true");
    pass_time(s, 1000);
    cr_expect_str_eq(view(s), "False");
    cr_expect_not(is_stored("cg.png"), "it is only preloaded");
    advance(s);
    cr_expect_str_eq(view(s), "True");
    show_free(s);
    s = visit(source, "");
    cr_expect_str_eq(view(s), "True");
    show_free(s);
}

Test(seen, backdrops_layers_portraits_and_tracks_count_under_skip) {
    show *s = visit(START("One\n<<Background cave>>\n<<Show kon sly>>\n<<Play music a.ogg|a.mp3>>\n"
                          "Kon: Two\n<<Play music b.ogg>>\n<<Background sea>>\nThree\n-> End"),
                    "'backgrounds': 'bg {}.png', 'preferences': {'skipUnseen': true}, "
                    "'characters': {'kon': {'looks': {'face': ['calm', 'sly']}, "
                    "'image': ['kon.png', '{face}.png'], 'side': 'side {face}.png'}}");
    TELL(s, MODES, "{'skip': true}");
    pass_time(s, 5000);
    cr_expect_str_eq(view(s), "Three[End]");
    const char *shown[] = {"bg cave.png",  "bg sea.png", "kon.png", "sly.png",
                           "side sly.png", "a.ogg",      "a.mp3",   "b.ogg"};
    for (size_t i = 0; i < BT_COUNT(shown); i++) cr_expect(is_stored(shown[i]), "%s", shown[i]);
    cr_expect_not(is_stored("calm.png") || is_stored("side calm.png"));
    show_free(s);
}

Test(seen, what_is_loaded_but_out_of_view_counts_only_when_it_comes_into_view) {
    show *s = visit_new(START("<<declare $open = false>>\nOne\n<<set $open to true>>\n"
                              "<<Tween g opacity=1 0>>\nTwo"),
                        "");
    show_serve(s, "scenes/a.json",
               "{'dialogue': 'Start', 'assets': ['asset.png'], 'objects': ["
               "{'type': 'image', 'src': 'if.png', 'if': '$open'},"
               "{'type': 'image', 'src': 'off.png', 'enabled': false},"
               "{'type': 'image', 'src': 'data:image/png,x'},"
               "{'type': 'group', 'id': 'g', 'opacity': 0, 'children': ["
               "{'type': 'image', 'src': 'clear.png'}]}]}");
    show_serve(s, "scenes/b.json", "{'objects': [{'type': 'image', 'src': 'b.png'}]}");
    TELL(s, START, "");
    TELL(s, PRELOAD, "'b', true");
    cr_expect_str_eq(view(s), "One");
    cr_expect_eq(stored_count(), 1, "the line alone");
    advance(s);
    cr_expect(is_stored("if.png") && is_stored("clear.png"));
    cr_expect_eq(stored_count(), 4);
    show_free(s);
}

Test(seen, a_queued_track_counts_when_its_turn_comes_and_a_voice_never) {
    show *s = visit(START("<<Play music a.ogg>>\n<<Play music b.ogg queue=true>>\n"
                          "<<Play voice c.ogg>>\nOne"),
                    "");
    cr_expect(is_stored("a.ogg") && !is_stored("b.ogg") && !is_stored("c.ogg"));
    show_free(s);
}

Test(seen, a_binding_follows_it_and_so_does_one_in_another_tab) {
    const char *source = START("One\n<<Show cg cg.png>>\nTwo");
    show *tabs[2];
    for (int i = 0; i < 2; i++) {
        tabs[i] = visit_new(source, "");
        show_serve(tabs[i], "scenes/a.json",
                   "{'dialogue': 'Start', 'objects': [{'type': 'group', 'id': 'g', "
                   "'bind': {'x': 'number(seen(\\'cg.png\\'))'}}]}");
        TELL(tabs[i], START, "");
        cr_expect_eq(number_of(tabs[i], "g", BT_KEY_X), 0);
    }
    advance(tabs[0]);
    hear_storage(tabs[1]);
    for (int i = 0; i < 2; i++) {
        cr_expect_eq(number_of(tabs[i], "g", BT_KEY_X), 1);
        show_free(tabs[i]);
    }
}

Test(seen, it_follows_renamed_files) {
    store_key("'a.png'");
    show *s = visit(START("{seen(\"c.webp\")} {seen(\"d.png\")}"),
                    "'renamed': {'files': {'b.png': 'c.webp', 'a.png': 'b.png'}}");
    cr_expect_str_eq(view(s), "True False");
    show_free(s);
}

Test(seen, a_story_that_asks_for_it_waits_for_the_code_that_takes_note) {
    const char *cases[][2] = {{"", START("<<Show a a.png>>\nOne\n<<Hide a>>\n{seen(\"a.png\")}")},
                              {"'gallery': {}", START("<<Show a a.png>>\nOne\n<<Hide a>>\nTwo")}};
    for (size_t i = 0; i < BT_COUNT(cases); i++) {
        clear_storage();
        show *s = visit_new(cases[i][1], cases[i][0]);
        bt_late_expect(s->page.core, BT_OPENING);
        show_break(s, "butai-story-load.js", &(glue_answer){.delay = 3000});
        TELL(s, START, "");
        cr_expect_str_eq(view(s), "");
        pass_time(s, 4000);
        cr_expect(is_stored("a.png"));
        show_free(s);
    }
}

static bt_json *answer_with_words(glue *page, const char *name, const bt_json *arguments) {
    (void)page, (void)name, (void)arguments;
    return cJSON_CreateString("mine");
}

Test(seen, a_function_of_the_authors_outranks_it) {
    show *s = visit_new(START("{seen(1, 2)}"), "");
    s->page.function = answer_with_words;
    TELL(s, DEFINE_FUNCTION, "'seen'");
    TELL(s, START, "");
    cr_expect_str_eq(view(s), "mine");
    show_free(s);
}

Test(gallery, it_tells_only_of_what_is_unlocked_and_fetches_nothing) {
    show *s = visit_new(START("<<Show cg 2.png>>\n<<Play music b.ogg>>\nOne"),
                        "'gallery': {'pictures': ['1.png', './2.png'], 'music': ["
                        "{'title': 'A', 'src': 'a.ogg'}, "
                        "{'title': 'Rain', 'src': ['b.ogg', 'b.mp3']}]}");
    show_serve(s, "fr.csv", "id,text\ntext:Rain,Pluie\n");
    s->fetches = true;
    TELL(s, START, "");
    TELL(s, PREFER, "'locale', 'fr'");
    expect_gallery(s, "pictures", "[null,'2.png']");
    expect_gallery(s, "music", "[null,{'title':'Pluie','path':'b.ogg'}]");
    const char *told = notes(s);
    cr_expect(strstr(told, "?2.png") && !strstr(told, "1.png") && !strstr(told, "a.ogg"));
    show_free(s);
}

static const char *const earning =
    START("<<declare $gold = 0>>\nOne\n<<set $gold to 9>>\nTwo\n<<set $gold to 0>>\nThree");
#define ACHIEVEMENT(title, condition)                                                              \
    "'gallery': {'achievements': [{'title': '" title "', 'text': 'So', 'if': '" condition "'}]}"

Test(gallery, an_achievement_is_told_once_and_stays) {
    show *s = visit(earning, ACHIEVEMENT("Rich", "twice($gold) > 10"));
    expect_gallery(s, "achievements", "[null]");
    advance(s);
    cr_expect_str_eq(notices(), "★ Rich");
    turn(s, false);
    expect_gallery(s, "achievements", "[{'title':'Rich','text':'So'}]");
    advance(s);
    show_free(s);
    s = visit(earning, ACHIEVEMENT("Rich", "twice($gold) > 10"));
    advance(s);
    cr_expect_str_eq(notices(), "");
    show_free(s);
}

Test(gallery, an_achievement_outlasts_a_new_title_and_then_a_new_condition) {
    show *s = visit(earning, ACHIEVEMENT("Rich", "$gold > 5"));
    advance(s);
    show_free(s);
    show_free(visit(earning, ACHIEVEMENT("Wealthy", "$gold > 5")));
    s = visit(earning, ACHIEVEMENT("Wealthy", "$gold > 500"));
    expect_gallery(s, "achievements", "[{'title':'Wealthy','text':'So'}]");
    show_free(s);
}

Test(gallery, a_wrong_condition_is_reported_and_the_story_plays) {
    show *s = visit(earning, ACHIEVEMENT("Rich", "$glod > 5"));
    cr_expect(strstr(notes(s), "the achievement 'Rich': "));
    cr_expect_str_eq(view(s), "One");
    show_free(s);
}
