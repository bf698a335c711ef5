/* Which loops play depends neither on how fast files come, nor on a load or a step back. */
#include "show.h"

#define FIRST_NODE "title: Start\n---\n"
#define RAIN(id)                                                                                   \
    "{'type': 'audio', 'id': '" id "', 'src': 'r.mp3', 'channel': 'rain', 'loop': true}"

static glue_answer (*serve_as_ever)(glue *, bt_media, const char *);

static glue_answer serve_late(glue *page, bt_media media, const char *path) {
    glue_answer answer = serve_as_ever(page, media, path);
    if (bt_equal(path, "late.mp3")) answer.delay = 500;
    return answer;
}

static show *begin_with(const char *source, const char *keys, const char *objects) {
    show *s = show_new(source, keys);
    char *scene = bt_format("{'dialogue': 'Start', 'objects': [%s]}", objects);
    show_serve(s, "scenes/a.json", scene);
    free(scene);
    serve_as_ever = s->page.serve;
    s->page.serve = serve_late;
    TELL(s, START, "");
    return s;
}

Test(loops, a_sound_that_ends_before_it_has_loaded_still_replaces_the_loop) {
    for (int waited = 0; waited <= 1000; waited += 1000) {
        show *s =
            begin_with(FIRST_NODE "One. [Play(rain, late.mp3)]\n===\n", "'end': 'a'", RAIN("r"));
        pass_time(s, waited);
        advance(s);
        pass_time(s, 1000);
        cr_expect_str_eq(ongoing(s), "", "after %d ms", waited);
        show_free(s);
    }
}

Test(loops, one_that_a_step_back_has_restored_ends_with_its_object) {
    show *s = begin_with(FIRST_NODE "One.\n<<Stop rain>>\nTwo.\n===\n", "",
                         RAIN("r") ",{'type': "
                                   "'button', 'id': 'hide', 'action': '[Hide(r)]'}");
    advance(s);
    cr_expect_str_eq(ongoing(s), "");
    turn(s, false);
    cr_expect_str_eq(ongoing(s), "rain");
    press(s, "hide");
    cr_expect_str_eq(ongoing(s), "");
    show_free(s);
}

Test(loops, one_that_took_over_the_music_of_another_object_ends_with_its_own) {
    show *s =
        show_new(FIRST_NODE "One.\n<<AttachScene b>>\nTwo.\n<<DetachScene b>>\nThree.\n===\n", "");
    show_serve(s, "scenes/a.json",
               "{'dialogue': 'Start', 'objects': [{'type': 'audio', 'src': 'm.mp3', 'channel': "
               "'music'}]}");
    show_serve(
        s, "scenes/b.json",
        "{'objects': [{'type': 'audio', 'src': 'm.mp3', 'channel': 'music', 'loop': true}]}");
    TELL(s, START, "");
    advance(s);
    cr_expect_str_eq(ongoing(s), "b music");
    advance(s);
    pass_time(s, 5000);
    cr_expect_str_eq(ongoing(s), "");
    show_free(s);
}

Test(loops, one_that_two_objects_ask_for_ends_with_the_last_of_them) {
    show *s = begin_with(FIRST_NODE "One.\n<<Hide second>>\nTwo.\n<<Hide first>>\nThree.\n===\n",
                         "", RAIN("first") "," RAIN("second"));
    advance(s);
    cr_expect_str_eq(ongoing(s), "rain");
    advance(s);
    cr_expect_str_eq(ongoing(s), "");
    show_free(s);
}

Test(loops, one_whose_file_fails_for_a_while_is_saved_and_plays_in_the_end) {
    static const glue_answer busy = {.outcome = BT_OUTCOME_STATUS, .number = 503};
    static const char source[] = FIRST_NODE "One.\n<<Play music m.mp3>>\nTwo.\n===\n";
    show *s = show_begin(source, "");
    show_break(s, "m.mp3", &busy);
    advance(s);
    pass_time(s, 5000);
    show *loaded = resume(s, source);
    cr_expect_eq(loaded->page.audit.playing, 1);
    cr_expect_eq(s->page.audit.playing, 0);
    show_break(s, NULL, NULL);
    TELL(s, RETRY, "");
    cr_expect_eq(s->page.audit.playing, 1);
    show_free(loaded);
    show_free(s);
}
