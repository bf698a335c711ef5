#include "api/play.h"

#include <string.h>

TestSuite(player_rooms, .fini = finish_playing);

Test(player_rooms, a_program_is_told_of_the_wait_and_presses_its_buttons) {
    serve_story("", "<<declare $n = 0>>\nIn\n<<Explore>>\nOut\n===\ntitle: Desk\n---\nDesk {$n}");
    serve("scenes/a.json", "{'dialogue': 'Start', 'objects': [{'id': 'desk', 'type': 'button', "
                           "'action': '[Set($n, $n + 1)][Detour(Desk)]'}]}");
    create(NULL);
    start();
    skip();
    cr_expect(item("desk")->dormant && !butai_player_stage(player)->exploring);
    cr_expect_eq(butai_player_press(player, item("desk")->object), BUTAI_STATE);

    OK(butai_player_advance(player));
    expect("explore");
    cr_expect(!item("desk")->dormant && butai_player_stage(player)->exploring);
    OK(butai_player_press(player, item("desk")->object));
    expect("Desk 1");
    OK(butai_player_advance(player));
    expect("explore");
}

static bool three(void *user, const butai_value *arguments, size_t count, butai_value *result) {
    (void)user, (void)arguments;
    *result = count ? butai_string("no arguments") : butai_number(3);
    return !count;
}

Test(player_rooms, a_programs_function_answers_a_scene_and_a_button) {
    serve_story("", "<<declare $n = 0>>\n<<Explore>>\nGot {$n}");
    serve("scenes/a.json",
          "{'dialogue': 'Start', 'objects': [{'id': 'go', 'type': 'button', 'if': 'three() > 2', "
          "'action': '[Set($n, three() + three())][Resume]'}, "
          "{'id': 'bad', 'type': 'button', 'action': '[Set($n, three(1))]'}]}");
    create(NULL);
    butai_player_add_function(player, "three", three, NULL);
    start();
    skip();
    OK(butai_player_press(player, item("bad")->object));
    const butai_effect *effect = butai_player_next(player);
    cr_assert(effect && effect->kind == BUTAI_EFFECT_ERROR);
    cr_expect(strstr(effect->error->message, "three() failed: no arguments"));
    OK(butai_player_press(player, item("go")->object));
    expect("Got 6");
}
