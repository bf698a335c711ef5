#include "stage/trace.h"

#define SHOWN "resolve switch {'status':'shown','pending':[],'failed':[]}"
#define SUPERSEDED "resolve switch {'status':'superseded','pending':[],'failed':[]}"
#define PICTURE "'objects': [{'type': 'image', 'id': 'sky', 'src': 'sky.png'}]"

TRACE(switching, takes_its_seven_steps_in_order) {
    scripted("b", PICTURE);
    delay("sky.png", 500);
    begin("'fadeDuration': 300");
    page.font_delay = 50;
    watch("LOCK FETCH CURTAIN HOOK DROP IMAGE MOUNT AWAIT_FONTS REVEAL RESOLVE");
    CALL(SWITCH, "'b'");
    pass(1000);
    EXPECT("lock true", "curtain #000000 0 1 300", "fetch scenes/b.json", /* 1 and 2 */
           "fetch b.js", "fetch sky.png", "at 300", "curtain #000000 1 1 0", "a.onExit",
           "a.onClear(true)", "drop a",                                               /* 3 and 4 */
           "at 500", "image sky sky.png", "b.script", "b.onAwake",                    /* 5 */
           "mount b - true", "await_fonts b",                                         /* 6 */
           "at 550", "reveal b", "curtain #000000 1 0 300", "b.onEnter", "b.onStart", /* 7 */
           "at 850", "curtain #000000 0 0 0", "lock false", SHOWN);
    EXPECT_TEXT(WHO(CURRENT, ""), "b");
}

TRACE(switching, with_no_duration_skips_both_fades) {
    scene("b", "");
    begin("'fadeDuration': 300");
    watch("CURTAIN REVEAL RESOLVE");
    CALL(SWITCH, "'b', {'fadeDuration': 0}");
    EXPECT("reveal b", SHOWN);
}

TRACE(switching, tells_of_its_progress_and_of_the_new_scene) {
    scene("b", PICTURE);
    begin("");
    watch("EVENT");
    CALL(SWITCH, "'b'");
    EXPECT("event progress {'scene':'b','loaded':0,'total':1}",
           "event progress {'scene':'b','loaded':1,'total':2}",
           "event progress {'scene':'b','loaded':2,'total':2}",
           "event switch {'from':'a','to':'b'}");
}

TRACE(switching, shows_progress_after_a_moment_on_black) {
    scene("b", PICTURE);
    delay("sky.png", 2000);
    begin("");
    watch("BUSY");
    CALL(SWITCH, "'b'");
    pass(3000);
    EXPECT("at 400", "busy 0.5", "at 2000", "busy 1", "busy -1");
}

TRACE(switching, to_the_current_scene_makes_a_fresh_instance) {
    begin("");
    bt_handle first = handle_of("a");
    watch("HOOK FETCH");
    CALL(SWITCH, "'a'");
    EXPECT("a.onExit", "a.onClear(true)", "a.script", "a.onAwake", "a.onEnter", "a.onStart");
    cr_expect_neq(handle_of("a"), first);
}

TRACE(switching, completes_in_a_hidden_tab) {
    scene("b", "");
    begin("'fadeDuration': 100");
    CALL(SURROUNDINGS, "true, false");
    watch("RESOLVE");
    CALL(SWITCH, "'b'");
    pass(200);
    EXPECT("at 200", SHOWN);
}

TRACE(switching, takes_a_definition_from_code_and_keeps_it_out_of_the_registry) {
    begin("");
    CALL(SWITCH, "{'objects': [{'id': 'made'}]}");
    EXPECT_TEXT(WHO(OBJECTS, "@untitled, 'all'"), "made");
    EXPECT_TEXT(ASK(REGISTRY, ""), "['a']");
}

TRACE(switching, refuses_a_bad_name_or_option_with_no_request) {
    begin("");
    watch("FETCH LOCK");
    CALL(SWITCH, "''");
    CALL(SWITCH, "'../secret'");
    CALL(SWITCH, "'a', {'fadeDuration': -1}");
    EXPECT("refused invalid: switchScene: the name is empty or not text; ...",
           "refused invalid: switchScene: the name '../secret' leaves its folder; ...",
           "refused invalid: switchScene: fadeDuration: must be a number, 0 or more");
    CALL(SWITCH, "'a', {'fadeduration': 1}");
    EXPECT("refused invalid: switchScene: fadeduration: unknown key 'fadeduration'; did you mean "
           "'fadeDuration'?");
}

TRACE(deadline, counts_from_the_start_and_a_late_image_appears_when_it_comes) {
    scene("b", PICTURE);
    delay("scenes/b.json", 4000);
    delay("sky.png", 8000);
    begin("");
    watch("REVEAL RESOLVE IMAGE");
    CALL(SWITCH, "'b'");
    pass(13000);
    EXPECT("at 10000", "reveal b",
           "resolve switch {'status':'shown','pending':['sky.png'],'failed':[]}", "at 12000",
           "image sky sky.png");
}

TRACE(deadline, covers_the_wait_for_fonts) {
    scene("b", "");
    begin("");
    page.font_delay = INFINITY;
    watch("REVEAL");
    CALL(SWITCH, "'b'");
    pass(11000);
    EXPECT("at 10000", "reveal b");
}

TRACE(deadline, without_the_scenes_own_script_fades_back_and_rejects) {
    scripted("b", "");
    delay("b.js", INFINITY);
    begin("'fadeDuration': 100");
    watch("HOOK LOCK REJECT UNLOAD");
    CALL(SWITCH, "'b'");
    pass(11000);
    EXPECT("lock true", "at 10000", "unload b.js", "at 10100", "lock false",
           "reject switch timeout: b.js: did not arrive in time; ...");
    EXPECT_TEXT(WHO(CURRENT, ""), "a");
}

TRACE(deadline, lets_a_late_nested_scene_attach_when_it_arrives) {
    scripted("b", "'objects': [{'type': 'scene', 'scene': 'late'}]");
    scripted("late", "");
    delay("late.js", 15000);
    begin("");
    watch("onExit onStart RESOLVE");
    CALL(SWITCH, "'b'");
    pass(16000);
    EXPECT("at 10000", "a.onExit", "b.onStart",
           "resolve switch {'status':'shown','pending':['late.js'],'failed':[]}", "at 15000",
           "late.onStart");
}

TRACE(deadline, starts_the_nested_scenes_that_came_and_lists_the_file_that_did_not) {
    scripted(
        "b",
        "'objects': [{'type': 'scene', 'scene': 'prompt'}, {'type': 'scene', 'scene': 'late'}]");
    scripted("prompt", "");
    scripted("late", "");
    delay("scenes/late.json", 15000);
    begin("");
    watch("onEnter onStart RESOLVE");
    CALL(SWITCH, "'b'");
    pass(16000);
    EXPECT("at 10000", "b.onEnter", "prompt.onEnter", "prompt.onStart", "b.onStart",
           "resolve switch {'status':'shown','pending':['scenes/late.json'],'failed':[]}",
           "at 15000", "late.onEnter", "late.onStart");
}

TRACE(deadline, is_the_option_load_timeout) {
    serve("project.json", "{'start': 'a', 'fadeDuration': 0}");
    delay("scenes/a.json", INFINITY);
    start_core(NULL);
    CALL(OPEN, "'project.json', null, {'loadTimeout': 250}, [], false");
    watch("REJECT");
    CALL(START, "");
    pass(1000);
    EXPECT("at 250", "reject start timeout: scenes/a.json: ...");
}

TRACE(failure, of_a_nested_scene_leaves_the_old_scene_untouched) {
    scene("b", "'objects': [{'type': 'scene', 'scene': 'lost'}]");
    delay("scenes/lost.json", 50);
    begin("'fadeDuration': 100");
    watch("HOOK DROP CURTAIN REJECT");
    CALL(SWITCH, "'b'");
    pass(200);
    EXPECT("curtain #000000 0 1 100", "at 50", "curtain #000000 0.5 0 50", "at 100",
           "curtain #000000 0 0 0", "reject switch not-found: scenes/lost.json: no such scene...");
}

TRACE(failure, of_an_image_is_reported_and_listed_and_holds_nothing_up) {
    scene("b", PICTURE);
    fail("sky.png", 1, BT_OUTCOME_UNREADABLE, 0);
    begin("");
    watch("RESOLVE");
    CALL(SWITCH, "'b'");
    EXPECT("error invalid: sky.png: this browser cannot read the image; ...",
           "resolve switch {'status':'shown','pending':[],'failed':['sky.png']}");
    CALL(SWITCH, "'b'");
    EXPECT(SHOWN);
}

TRACE(failure, reaches_both_the_promise_and_the_action_that_share_a_switch) {
    delay("scenes/lost.json", 50);
    begin("");
    watch("REJECT");
    CALL(SWITCH, "'lost'");
    CALL(PERFORM, "'[SwitchScene(lost)]'");
    pass(50);
    EXPECT("at 50", "reject switch not-found: ...", "reject perform not-found: ...");
}

TRACE(supersession, the_newest_wins_and_the_fade_goes_on_from_where_it_is) {
    scripted("b", "");
    scripted("c", "");
    begin("'fadeDuration': 300");
    watch("CURTAIN RESOLVE onEnter onExit");
    CALL(SWITCH, "'b'");
    pass(100);
    CALL(SWITCH, "'c'");
    pass(500);
    EXPECT("curtain #000000 0 1 300", "at 100", SUPERSEDED, "at 300", "curtain #000000 1 1 0",
           "a.onExit", "curtain #000000 1 0 300", "c.onEnter", "at 600", "curtain #000000 0 0 0",
           SHOWN);
}

TRACE(supersession, during_the_fade_in_turns_the_curtain_round) {
    scripted("b", "");
    begin("'fadeDuration': 100");
    CALL(SWITCH, "'b'");
    pass(125);
    watch("CURTAIN RESOLVE onEnter onExit");
    CALL(SWITCH, "'a'");
    pass(25);
    EXPECT(SUPERSEDED, "curtain #000000 0.75 1 25", "at 150", "curtain #000000 1 1 0", "b.onExit",
           "curtain #000000 1 0 100", "a.onEnter");
}

TRACE(supersession, identical_requests_share_one_result) {
    scene("b", "");
    begin("'fadeDuration': 100");
    bt_handle first = CALL(SWITCH, "'b', {'payload': 1}");
    cr_expect_eq(CALL(SWITCH, "'b', {'payload': 1}"), first);
    cr_expect_neq(CALL(SWITCH, "'b', {'payload': 2}"), first);
}

TRACE(supersession, abandons_the_loads_that_nobody_wants_any_more) {
    scene("b", PICTURE);
    delay("sky.png", INFINITY);
    begin("'fadeDuration': 100");
    CALL(SWITCH, "'b'");
    watch("UNLOAD");
    CALL(SWITCH, "'a'");
    EXPECT("unload sky.png");
}

TRACE(supersession, gives_way_again_if_the_newer_fails_with_no_scene_left) {
    scripted("b", PICTURE);
    delay("sky.png", 500);
    begin("");
    watch("onExit onEnter RESOLVE REJECT LOCK");
    CALL(SWITCH, "'b'");
    CALL(SWITCH, "'lost'");
    pass(500);
    EXPECT("lock true", "a.onExit", SUPERSEDED, "reject switch not-found: ...", "at 500",
           "lock false", "b.onEnter");
}

TRACE(supersession, shows_and_announces_a_scene_whose_redirect_failed) {
    scripted("b", "");
    begin("");
    ON("b.onAwake", SWITCH, "'lost'");
    CALL(PRELOAD, "'b', true");
    delay("scenes/lost.json", 10);
    CALL(SWITCH, "'b'");
    watch("REJECT REVEAL EVENT onEnter");
    pass(10);
    EXPECT("at 10", "event progress ...", "reject switch not-found: ...", "reveal b",
           "event switch {'from':null,'to':'b'}", "b.onEnter");
}

TRACE(supersession, a_hook_that_awaits_a_switch_does_not_deadlock) {
    scripted("b", "");
    scripted("c", "");
    begin("");
    ON("b.onEnter", SWITCH, "'c'");
    awaits("b.onEnter", INFINITY);
    watch("onEnter onStart onExit RESOLVE");
    CALL(SWITCH, "'b'");
    EXPECT("a.onExit", "b.onEnter", SUPERSEDED, "b.onExit", "c.onEnter", "c.onStart", SHOWN);
}

TRACE(supersession, from_on_exit_never_builds_the_first_choice) {
    scripted("b", "");
    scripted("c", "");
    begin("");
    ON("a.onExit", SWITCH, "'c'");
    watch("script onExit RESOLVE");
    CALL(SWITCH, "'b'");
    EXPECT("a.onExit", SUPERSEDED, "c.script", SHOWN);
}

TRACE(supersession, a_double_click_switches_once) {
    scene("a", "'objects': [{'type': 'button', 'id': 'go', 'action': '[SwitchScene(b, 0.1s)]'}]");
    scripted("b", "");
    begin("");
    watch("LOCK onEnter");
    CALL(CLICK, "@go");
    CALL(CLICK, "@go");
    pass(1000);
    EXPECT("lock true", "at 100", "b.onEnter", "at 200", "lock false");
}

TRACE(transition, fades_through_a_colour) {
    scene("b", "");
    begin("'fadeDuration': 100");
    watch("CURTAIN");
    CALL(SWITCH, "'b', {'transition': 'white'}");
    EXPECT("curtain #ffffff 0 1 100");
}

TRACE(transition, keeps_a_picture_of_the_old_scene_and_the_order_of_hooks) {
    scripted("b", "'transition': 'wipe'");
    begin("'fadeDuration': 100, 'transition': 'dissolve'");
    watch("CURTAIN FREEZE TRANSITION onExit onEnter DROP RESOLVE");
    CALL(SWITCH, "'b'");
    pass(100);
    EXPECT("freeze a", "a.onExit", "drop a", "transition b wipe 100", "b.onEnter", "at 100",
           "transition - null 0", SHOWN);
}

TRACE(transition, that_moves_is_a_fade_for_those_who_want_less_motion) {
    scene("b", "");
    begin("'fadeDuration': 100");
    CALL(SURROUNDINGS, "false, true");
    watch("CURTAIN FREEZE");
    CALL(SWITCH, "'b', {'transition': 'wipe'}");
    EXPECT("curtain #000000 0 1 100");
}

TRACE(transition, that_is_unknown_is_refused_with_the_nearest_name) {
    scene("b", "'transition': 'disolve'");
    begin("");
    watch("REJECT onExit");
    CALL(SWITCH, "'b'");
    EXPECT("reject switch invalid: scenes/b.json: transition: unknown 'disolve'; did you mean "
           "'dissolve'?");
}

TRACE(boot, loads_only_the_splash_and_start_scenes_and_shows_each_for_its_time) {
    scene("logo", "");
    scene("credit", "'duration': 200");
    scene("a", "'objects': [{'type': 'button', 'action': '[SwitchScene(b)]'}]");
    open_project("'splash': ['logo', 'credit']");
    watch("FETCH REVEAL RESOLVE");
    CALL(START, "");
    pass(2000);
    EXPECT("fetch scenes/logo.json", "fetch scenes/credit.json", "fetch scenes/a.json",
           "reveal logo", "at 1500", "reveal credit", "at 1700", "reveal a", "resolve start");
}

TRACE(boot, a_click_skips_a_splash_and_one_that_fails_is_passed_over) {
    scene("logo", "");
    scene("a", "");
    open_project("'splash': ['logo', 'lost']");
    CALL(START, "");
    watch("REVEAL");
    CALL(POKE, "");
    EXPECT("error not-found: scenes/lost.json: ...", "reveal a");
}

TRACE(boot, the_projects_script_ends_before_the_first_scene_is_built) {
    scripted("a", "");
    awaits("project_script main.js", 70);
    watch("PROJECT_SCRIPT script");
    open_project("'script': 'main.js'");
    CALL(START, "");
    pass(100);
    EXPECT("project_script main.js", "at 70", "a.script");
}

TRACE(boot, an_inline_project_requests_nothing) {
    start_core(NULL);
    watch("FETCH STAGE REVEAL");
    CALL(OPEN, "'the project', {'start': 'a', 'size': [800, 450], 'scenes': {'a': {}}}, null, []");
    CALL(START, "");
    EXPECT("stage 800 450 #000000 -", "reveal a");
}
