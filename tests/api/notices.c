/* Notify, and the project's own pages of the menu, as a program gets them. */
#include "api/play.h"

Test(notices, a_notice_is_an_effect_that_needs_no_answer) {
    play("", "<<Notify \"A key, [b]at last[/b]\">>\nAfter");
    expect("notify A key, [b]at last[/b]|After");
}

Test(notices, a_page_of_the_menu_is_named_as_the_project_spells_it) {
    serve_story("'menu': [{'title': 'Art', 'scene': 'Gallery'}]",
                "<<Menu gallery>>\n<<Menu LOAD>>\nAfter");
    create(&(butai_player_options){.menu = true});
    start();
    expect("menu Gallery");
    butai_player_finish(player, asked, NULL);
    expect("menu load");
}

Test(notices, an_unknown_page_is_refused_with_the_likely_one) {
    play("'menu': [{'title': 'About', 'scene': 'about'}]", "<<Menu abuot>>\nAfter");
    expect("error invalid: a.yarn:3:1: Menu: no page 'abuot'; did you mean 'about'?|After");
}
