/* What ends with a game, and what stays. */
#include "show.h"

#define STORY                                                                                      \
    START("<<Play music m.ogg>>\n<<Play rain r.ogg>>\n<<Play sound s.ogg>>\n<<AttachScene "        \
          "hud>>\na")
#define ALL "hud music sound rain auto"

/* The title is `b`. Its button begins a sound, and then the game. */
static show *in_game(const char *keys) {
    show *s = show_new(STORY, keys);
    show_serve(
        s, "scenes/b.json",
        "{'objects': [{'type': 'button', 'id': 'go', 'action': '[NewGame(a)]'},"
        "{'type': 'button', 'id': 'own', 'action': '[Play(wind, w.ogg)][Auto][NewGame(a)]'}]}");
    show_serve(s, "scenes/c.json",
               "{'objects': [{'type': 'button', 'id': 'go', 'action': '[SwitchScene(b)]'}]}");
    TELL(s, CHANNEL, "'music'");
    TELL(s, CHANNEL, "'sound'");
    TELL(s, START, "");
    press(s, "go");
    TELL(s, MODES, "{'auto': true}");
    cr_assert_str_eq(ongoing(s), ALL);
    return s;
}

Test(a_game, ends_at_the_title_screen_with_all_that_it_began) {
    show *s = in_game("'start': 'b'");
    TELL(s, TITLE_SCREEN, "");
    cr_expect_str_eq(ongoing(s), "");
    show_free(s);
}

Test(a_game, ends_with_a_new_one) {
    show *s = in_game("'start': 'b'");
    TELL(s, PERFORM, "'[NewGame(c)]'");
    cr_expect_str_eq(ongoing(s), "");
    show_free(s);
}

Test(a_game, ends_with_its_story_if_that_leads_to_the_title_and_back_brings_it_again) {
    show *s = in_game("'start': 'b', 'end': 'b'");
    advance(s);
    cr_expect_str_eq(ongoing(s), "");
    turn(s, false);
    cr_expect_str_eq(ongoing(s), "hud music");
    show_free(s);
}

Test(a_game, carries_on_into_an_end_scene_and_ends_at_the_title_after_it) {
    show *s = in_game("'start': 'b', 'end': 'c'");
    advance(s);
    cr_expect_str_eq(ongoing(s), ALL);
    press(s, "go");
    cr_expect_str_eq(ongoing(s), "");
    show_free(s);
}

Test(a_game, leaves_what_the_page_or_a_button_of_the_title_began) {
    show *s = in_game("'start': 'b'");
    TELL(s, TITLE_SCREEN, "");
    press(s, "own");
    TELL(s, ATTACH, "'c', [0, 0], true");
    TELL(s, PLAY, "'radio', 'r.ogg', {'loop': true}");
    TELL(s, TITLE_SCREEN, "");
    cr_expect_str_eq(ongoing(s), "c wind radio auto");
    show_free(s);
}

Test(a_game, that_is_loaded_has_no_auto_and_still_knows_what_it_began) {
    show *s = in_game("'start': 'b'");
    TELL(s, ATTACH, "'c', [0, 0], true");
    TELL(s, SAVE, "'x'");
    TELL(s, LOAD, "'x'");
    cr_expect_str_eq(ongoing(s), "hud c music");
    show *loaded = resume(s, STORY);
    TELL(loaded, TITLE_SCREEN, "");
    cr_expect_str_eq(ongoing(loaded), "c");
    show_free(loaded);
    show_free(s);
}
