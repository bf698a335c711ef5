#include "stage/trace.h"

#define ACT(words) CALL(ACT, "[" words "], false")
#define CAST "'size': [200, 100], 'characters': {'mira': {'name': 'Mira', 'image': 'mira {}.png'}}"

TRACE(actions, of_a_button_run_in_turn_and_the_authors_own_are_awaited) {
    scene("a", "'objects': [{'type': 'button', 'id': 'go', "
               "'action': '[Wait(50ms)] [ring(twice, \\'a, b\\')] [Hide(go, 0)]'}]");
    begin("");
    CALL(DEFINE_ACTION, "'Ring'");
    awaits("act ring twice a, b", 30);
    watch("ACT PROPERTY");
    CALL(CLICK, "@go");
    pass(100);
    EXPECT("at 50", "act ring twice a, b", "at 80", "property go enabled false");
}

TRACE(actions, that_are_wrong_say_how_to_write_them) {
    scene("a", "'objects': [{'type': 'button', 'id': 'go', 'action': '[SwichScene(b)]'}]");
    begin("");
    watch("REJECT");
    CALL(CLICK, "@go");
    EXPECT("error invalid: scenes/a.json: scene 'a', object 'go': unknown action 'SwichScene'; did "
           "you mean 'SwitchScene'?");
    ACT("'Wait', '5'");
    ACT("'Move', 'go', '1'");
    ACT("'Hide', 'og'");
    EXPECT("reject act invalid: Wait: the duration '5' has no unit; write 5ms or 5s (usage: "
           "Wait(duration))",
           "reject act invalid: Move: too few arguments; add y (usage: Move(id, x, y, duration?))",
           "reject act not-found: Hide: no object 'og'; did you mean 'go'?");
}

TRACE(actions, that_share_a_switch_both_fail_with_it) {
    delay("scenes/gone.json", 50);
    begin("");
    watch("RESOLVE REJECT");
    ACT("'SwitchScene', 'gone'");
    ACT("'SwitchScene', 'gone'");
    pass(50);
    EXPECT("at 50", "reject act not-found: scenes/gone.json: ...",
           "reject act not-found: scenes/gone.json: ...");
}

TRACE(actions, show_makes_a_sprite_at_the_bottom_centre_once_its_image_is_decoded) {
    delay("mira smile.png", 40);
    begin(CAST);
    watch("DISSOLVE POSE IMAGE RESOLVE");
    ACT("'Show', 'mira', 'smile'");
    pass(40);
    EXPECT("at 40", "dissolve mira 300 false", "pose mira 100 100 0 1 0.5 1",
           "image mira mira smile.png", "resolve act");
}

TRACE(actions, take_no_time_while_skipping) {
    scene("a", "'objects': [{'id': 'o'}]");
    begin("");
    watch("POSE RESOLVE PLAY");
    CALL(ACT, "['Move', 'o', '5', '6', '1s'], true");
    CALL(ACT, "['Play', 'sound', 'tap.mp3'], true");
    ACT("'Wait', '9s'");
    CALL(HURRY, "@act");
    EXPECT("pose o 5 6 ...", "resolve act", "resolve act", "resolve act");
}

/* Captures the stage, lets `meanwhile` change it, and expects the capture to bring it back. */
static void expect_restaged(void (*meanwhile)(void)) {
    char *before = bt_copy(ASK(CAPTURE, "")), *arguments = bt_format("%s, null, false", before);
    meanwhile();
    cr_expect_str_neq(ASK(CAPTURE, ""), before);
    CALL(RESTAGE, arguments);
    EXPECT_TEXT(ASK(CAPTURE, ""), before);
    free(before);
    free(arguments);
}

static void stage_a_scene(void) {
    scripted("a", "'dialogue': 'Start', 'objects': [{'id': 'o'}]");
    scene("hud", "");
    begin(CAST);
    ACT("'Show', 'mira', 'smile'");
    ACT("'Move', 'o', '5', '6'");
    ACT("'Play', 'music', 'wind.mp3'");
    ACT("'AttachScene', 'hud'");
    watch("onEnter DIALOGUE");
}

static void play_on(void) {
    ACT("'Show', 'mira', 'sad'");
    ACT("'Background', 'red'");
    ACT("'Camera', '9', '9', '2'");
    ACT("'DetachScene', 'hud'");
    ACT("'Stop', 'music'");
}

static void leave(void) {
    CALL(CLEAR_STAGE, "true");
}

TRACE(restaging, the_same_scene_undoes_what_the_story_did_since) {
    stage_a_scene();
    expect_restaged(play_on);
    EXPECT_NOTHING();
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "o mira");
}

TRACE(restaging, another_scene_switches_and_begins_no_dialogue) {
    stage_a_scene();
    expect_restaged(leave);
    EXPECT("a.onEnter");
    EXPECT_TEXT(GET("o", X), "5");
}

TRACE(restaging, a_capture_waits_only_while_the_stage_is_between_two_scenes) {
    scene("b", "'objects': [{'type': 'image', 'src': 'slow.png'}]");
    delay("slow.png", 500);
    begin("");
    CALL(SWITCH, "'b', {'fadeDuration': 100}");
    cr_expect_eq(CALL(AWAIT_CAPTURE, ""), 0);
    pass(200);
    watch("RESOLVE");
    CALL(AWAIT_CAPTURE, "");
    pass(350);
    EXPECT("at 500", "resolve await_capture");
}

TRACE(restaging, that_fails_changes_nothing) {
    stage_a_scene();
    watch("onExit DROP STOP REJECT");
    CALL(RESTAGE, "{'scene': 'a', 'attached': [{'scene': 'lost'}]}, null, true");
    CALL(RESTAGE, "{'scene': 'a', 'objects': [{'id': 'o', 'x': 'far'}]}, null, true");
    EXPECT("reject restage not-found: scenes/lost.json: ...",
           "refused invalid: the stage: objects[0].x: must be a finite number");
}
