#include "api/play.h"

#include <string.h>

TestSuite(player_persistent, .fini = finish_playing);

static void run_with(const char *stored) {
    serve_story("'persistent': ['$plays'], 'gallery': {'achievements': [{'title': 'Back', "
                "'if': '$plays > 1'}]}",
                "<<declare $plays = 0>>\n<<set $plays += 1>>\n{$plays} {seen('a.png')}\n"
                "<<Show a a.png 0>>\nTwo");
    create(&(butai_player_options){.persistent = stored});
}

Test(player_persistent, a_later_run_has_the_variables_the_pictures_and_the_achievements) {
    run_with("");
    start();
    OK(butai_player_advance(player));
    skip();
    cr_expect_str_eq(persistent, "[[\"$plays\",1,\"number\",1,[]],\"a.png\"]");
    run_with(persistent);
    start();
    expect("persistent|2 True|persistent|persistent|notify ★ Back");
    run_with(persistent);
    start();
    expect("persistent|3 True");
}

Test(player_persistent, a_program_that_does_not_ask_hears_nothing_of_it) {
    run_with(NULL);
    start();
    expect("1 False");
}

Test(player_persistent, what_is_damaged_is_told_and_the_game_plays) {
    run_with("{}");
    expect("warning persistent: give the JSON of a PERSISTENT effect|ready");
}
