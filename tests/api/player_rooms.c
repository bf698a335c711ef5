#include "api/play.h"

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
