#include "stage/trace.h"

#define ENEMY(id) "{'type': 'Enemy', 'id': '" id "'}"
#define SPINNER "'objects': [{'id': 'o', 'components': ['Spin']}]"

TRACE(frames, are_not_asked_for_by_a_still_scene) {
    scripted("a", "'objects': [" ENEMY("e") ", {'type': 'image', 'src': 'sky.png'}]");
    begin("");
    pass(20);
    cr_expect(page.next_frame == INFINITY && page.timer == INFINITY);
}

TRACE(frames, run_their_parts_in_order) {
    scripted("a", SPINNER);
    updates("a", UPDATE);
    updates("o/Spin", FIXED | UPDATE | LATE);
    begin("");
    CALL(PHYSICS, "true");
    CALL(ADD_OBJECT, "@a, " ENEMY("late") ", 0, false");
    ON("resume coroutine", YIELD, "@coroutine, 'fixed'");
    ON("resume coroutine", YIELD, "@coroutine, 'endOfFrame'");
    CALL(COROUTINE, "@o/Spin");
    CALL(WAIT, "@a, 'frame', false");
    watch("HOOK PHYSICS RESUME RESOLVE");
    pass(20);
    EXPECT("at 20", "late.onStart", "physics 0.017", "o/Spin.onFixedUpdate", "resume coroutine",
           "a.onUpdate", "o/Spin.onUpdate", "resolve wait", "o/Spin.onLateUpdate",
           "resume coroutine");
}

TRACE(frames, step_physics_at_60_hz_whatever_the_screen) {
    begin("");
    page.frame_time = 10;
    CALL(PHYSICS, "true");
    watch("PHYSICS");
    pass(50);
    EXPECT("at 20", "physics 0.017", "at 40", "physics 0.017", "at 50", "physics 0.017");
}

TRACE(frames, do_not_race_to_catch_up_after_a_stall) {
    updates("a", UPDATE);
    begin("");
    CALL(PHYSICS, "true");
    watch("PHYSICS UPDATE");
    page.now = 5000;
    pass(0);
    EXPECT("at 5000", "physics ...", "physics ...", "physics ...", "physics ...", "physics ...",
           "physics ...", "update 1 1 0.1");
}

TRACE(frames, while_paused_have_no_fixed_step_and_no_dt) {
    updates("a", UPDATE);
    begin("");
    CALL(PHYSICS, "true");
    CALL(PAUSE, "true");
    watch("PHYSICS UPDATE");
    pass(20);
    EXPECT("at 20", "update 1 1 0");
}

TRACE(frames, pass_over_what_an_earlier_hook_removed_and_leave_what_it_added) {
    scripted("a", "'objects': [" ENEMY("e") ", " ENEMY("f") "]");
    updates("e", UPDATE), updates("f", UPDATE), updates("g", UPDATE);
    ON("e.onUpdate", REMOVE, "@f");
    ON("e.onUpdate", ADD_OBJECT, "@a, " ENEMY("g") ", 0, false");
    begin("");
    watch("onStart onUpdate onRemoved");
    pass(40);
    EXPECT("at 20", "e.onUpdate", "f.onRemoved", "at 40", "g.onStart", "e.onUpdate", "g.onUpdate");
}

TRACE(frames, report_a_hook_that_throws_once_and_go_on) {
    scripted("a", SPINNER);
    updates("o/Spin", UPDATE);
    throws("o/Spin.onUpdate");
    begin("");
    watch("onUpdate");
    pass(40);
    EXPECT("at 20", "o/Spin.onUpdate",
           "error script: a.js: scene 'a', object 'o', component 'Spin': onUpdate threw Error: no",
           "at 40", "o/Spin.onUpdate");
}

TRACE(coroutines, sleep_for_a_frame_for_a_time_and_behind_another) {
    scripted("a", SPINNER);
    begin("");
    ON("resume coroutine", YIELD, "@coroutine, 50");
    label("leader", CALL(COROUTINE, "@o/Spin"));
    ON("resume leader", YIELD, "@leader, null");
    ON("resume coroutine", YIELD, "@coroutine, null, @leader");
    label("follower", CALL(COROUTINE, "@o/Spin"));
    watch("RESUME");
    pass(200);
    EXPECT("at 70", "resume leader", "at 90", "resume leader", "at 110", "resume follower");
}

TRACE(coroutines, rest_while_their_component_is_disabled_and_end_with_it) {
    scripted("a", SPINNER);
    begin("");
    always("resume coroutine", BT_CALL_YIELD, "@coroutine, null");
    watch("RESUME");
    CALL(COROUTINE, "@o/Spin");
    CALL(COMPONENT, "@o/Spin, false");
    pass(100);
    cr_expect_eq(page.next_frame, INFINITY);
    CALL(COMPONENT, "@o/Spin, true");
    pass(20);
    CALL(REMOVE, "@o");
    pass(100);
    EXPECT("resume coroutine", "at 120", "resume coroutine");
}

TRACE(waits, end_in_order_on_story_time_which_stops_while_hidden_or_paused) {
    begin("");
    label("long", CALL(WAIT, "@a, 200, false"));
    label("short", CALL(WAIT, "0, 100, false"));
    watch("RESOLVE");
    CALL(SURROUNDINGS, "true, false");
    pass(1000);
    CALL(SURROUNDINGS, "false, false");
    pass(150);
    CALL(PAUSE, "true");
    pass(1000);
    CALL(PAUSE, "false");
    pass(1000);
    EXPECT("at 1100", "resolve short", "at 2200", "resolve long");
}

TRACE(waits, of_the_manager_are_cancelled_by_clearing_any_scene_unless_persistent) {
    scene("hud", "");
    begin("");
    CALL(ATTACH, "'hud', [0, 0], true");
    label("plain", CALL(WAIT, "0, 10, false"));
    label("frame", CALL(WAIT, "0, 'frame', false"));
    label("lasting", CALL(WAIT, "0, 20, true"));
    label("own", CALL(WAIT, "@a, 30, false"));
    label("huds", CALL(WAIT, "@hud, 40, true"));
    watch("RESOLVE REJECT");
    CALL(DETACH, "'hud', null");
    pass(100);
    EXPECT("at 20", "resolve lasting", "at 30", "resolve own");
}

TRACE(tweens, move_with_their_easing_and_end_on_their_value) {
    scene("a", "'objects': [{'id': 'o'}]");
    begin("");
    watch("POSE RESOLVE");
    CALL(TWEEN, "@a, @o, {'x': 160}, {'duration': 80, 'easing': 'easeInQuad'}, false");
    pass(200);
    EXPECT("at 20", "pose o 10 ...", "at 40", "pose o 40 ...", "at 60", "pose o 90 ...", "at 80",
           "pose o 160 ...", "resolve tween");
    cr_expect_eq(page.next_frame, INFINITY);
}

TRACE(tweens, wait_for_their_scene_to_start) {
    scripted("a", "'objects': [{'id': 'o'}]");
    ON("a.onEnter", TWEEN, "@a, @o, {'x': 10}, {'duration': 40}, false");
    awaits("a.onEnter", 100);
    begin("");
    watch("POSE");
    pass(200);
    EXPECT("at 120", "pose o 5 ...", "at 140", "pose o 10 ...");
}

TRACE(tweens, the_newer_takes_a_key_over_and_a_bad_one_is_refused) {
    scene("a", "'objects': [{'id': 'o'}]");
    begin("");
    watch("");
    CALL(TWEEN, "@a, @o, {'x': 100, 'y': 100}, {'duration': 100}, false");
    CALL(TWEEN, "@a, @o, {'x': -5}, {'duration': 20}, false");
    CALL(TWEEN, "@a, @o, {'width': 5}, null, false");
    CALL(TWEEN, "@a, @o, {'x': 5}, {'easing': 'springy'}, false");
    pass(100);
    EXPECT("refused invalid: tween: 'width' has no value to start from; ...",
           "refused invalid: easing: unknown 'springy'; ...");
    EXPECT_TEXT(GET("o", X), "-5");
    EXPECT_TEXT(GET("o", Y), "100");
}
