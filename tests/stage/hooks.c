#include "stage/trace.h"

#define NESTS(name) "{'type': 'scene', 'scene': '" name "'}"
#define ENEMY(id) "{'type': 'Enemy', 'id': '" id "'}"

static void serve_family(void) {
    scripted("P", "'objects': [" NESTS("A") ", {'children': [" NESTS("B") "]}]");
    scripted("A", "");
    scripted("B", "");
}

TRACE(hooks, wake_parent_first_and_then_enter_and_start_depth_first) {
    serve_family();
    open_project("");
    watch("HOOK REVEAL");
    CALL(SWITCH, "'P'");
    EXPECT("P.script", "P.onAwake", "A.script", "A.onAwake", "B.script", "B.onAwake", "reveal P",
           "P.onEnter", "A.onEnter", "A.onStart", "B.onEnter", "B.onStart", "P.onStart");
}

TRACE(hooks, are_each_awaited_while_the_fade_and_input_do_not_wait) {
    serve_family();
    open_project("'fadeDuration': 50");
    awaits("P.onEnter", 100);
    awaits("A.onStart", 100);
    awaits("P.onStart", 100);
    watch("onEnter onStart LOCK RESOLVE");
    CALL(SWITCH, "'P'");
    pass(300);
    EXPECT("lock true", "P.onEnter", "at 50", "lock false", "at 100", "A.onEnter", "A.onStart",
           "at 200", "B.onEnter", "B.onStart", "P.onStart", "at 300", "resolve switch ...");
}

TRACE(hooks, on_start_waits_for_a_scene_that_on_enter_attached) {
    scripted("a", "'objects': [{'id': 'slot'}]");
    scripted("inner", "");
    delay("inner.js", 80);
    ON("a.onEnter", ATTACH, "'inner', [@slot, 0], true");
    watch("onEnter onStart");
    begin("");
    pass(100);
    EXPECT("a.onEnter", "at 80", "inner.onEnter", "inner.onStart", "a.onStart");
}

TRACE(hooks, objects_wake_before_their_scene_and_start_after_it) {
    scripted("a", "'dialogue': 'Start', 'objects': [{'type': 'Enemy', 'id': 'e', 'components': "
                  "['Spin'], 'children': [" ENEMY("f") "]}, " ENEMY("g") "]");
    watch("HOOK END");
    begin("'story': {'a.yarn': 'title: Start\\n---\\n===\\n'}");
    EXPECT("a.script", "e.new", "e/Spin.new", "f.new", "g.new", "e.onAwake", "e/Spin.onAwake",
           "f.onAwake", "g.onAwake", "e.onAdded", "e/Spin.onAdded", "f.onAdded", "g.onAdded",
           "a.onAwake", "a.onEnter", "a.onStart", "e.onStart", "e/Spin.onStart", "f.onStart",
           "g.onStart", "end", "e/Spin.onLevelWasLoaded");
}

TRACE(hooks, one_that_is_pending_for_ten_seconds_is_named_once) {
    awaits("a.onStart", INFINITY);
    begin("");
    watch("");
    pass(60000);
    EXPECT("at 10000", "warning timeout: scene 'a': onStart has been pending for 10 s...");
}

TRACE(hooks, one_that_throws_is_reported_and_the_walk_goes_on) {
    serve_family();
    open_project("");
    throws("A.onEnter");
    watch("onEnter onStart");
    CALL(SWITCH, "'P'");
    EXPECT("P.onEnter", "A.onEnter", "error script: A.js: scene 'A': onEnter threw Error: no",
           "A.onStart", "B.onEnter", "B.onStart", "P.onStart");
}

TRACE(hooks, load_callbacks_run_by_ascending_order_and_then_on_level_was_loaded) {
    scripted("a", "'objects': [{'id': 'o', 'components': ['Spin', {'type': 'Glow', 'enabled': "
                  "false}]}]");
    open_project("");
    label("last", CALL(ON_SCENE, "true, 5"));
    label("first", CALL(ON_SCENE, "true, -1"));
    label("second", CALL(ON_SCENE, "true, -1"));
    label("undone", CALL(ON_SCENE, "true, 0"));
    CALL(CANCEL, "@undone");
    watch("CALLBACK onStart onLevelWasLoaded");
    CALL(SWITCH, "'a'");
    EXPECT("a.onStart", "o/Spin.onStart", "callback first a", "callback second a",
           "callback last a", "o/Spin.onLevelWasLoaded");
}

TRACE(leaving, runs_callbacks_then_on_exit_child_first_then_on_removed_and_on_clear) {
    scripted("a", "'objects': [" ENEMY("e") ", " NESTS("A") "]");
    scripted("A", "'objects': [" ENEMY("inner") "]");
    begin("");
    label("unload", CALL(ON_SCENE, "false, 0"));
    watch("CALLBACK HOOK DROP");
    CALL(REMOVE_SCENE, "@a");
    EXPECT("callback unload a", "A.onExit", "a.onExit", "e.onRemoved", "inner.onRemoved",
           "A.onClear(true)", "drop A", "a.onClear(true)", "drop a");
    EXPECT_TEXT(WHO(CURRENT, ""), "-");
}

TRACE(leaving, gives_on_exit_only_to_scenes_that_entered) {
    serve_family();
    awaits("A.onEnter", INFINITY);
    open_project("");
    CALL(SWITCH, "'P'");
    watch("onEnter onStart onExit RESOLVE");
    CALL(CLEAR_STAGE, "false");
    EXPECT("resolve switch {'status':'superseded'...", "A.onExit", "P.onExit");
}

TRACE(leaving, again_from_its_own_hook_runs_each_hook_once) {
    scripted("a", "'objects': [" ENEMY("e") ", " ENEMY("f") "]");
    begin("");
    ON("e.onRemoved", CLEAR_STAGE, "true");
    watch("HOOK DROP");
    CALL(CLEAR_STAGE, "true");
    EXPECT("a.onExit", "e.onRemoved", "f.onRemoved", "a.onClear(true)", "drop a");
}

TRACE(leaving, a_new_scene_is_current_at_once) {
    begin("");
    watch("onExit REVEAL");
    CALL(NEW_SCENE, "");
    EXPECT("a.onExit", "reveal untitled");
    EXPECT_TEXT(WHO(CAMERA, "@untitled"), "untitled/camera");
}

TRACE(attaching, loads_first_and_the_scene_runs_on_across_switches) {
    scripted("hud", "'objects': [{'type': 'image', 'src': 'bar.png'}]");
    scene("b", "");
    delay("bar.png", 30);
    begin("");
    watch("MOUNT onStart onExit RESOLVE");
    CALL(ATTACH, "'hud', [0, 0], true");
    pass(30);
    EXPECT("at 30", "mount hud - false", "hud.onStart", "resolve attach ...");
    watch("onExit");
    CALL(SWITCH, "'b'");
    CALL(CLEAR_STAGE, "false");
    EXPECT("a.onExit");
    CALL(CLEAR_STAGE, "true");
    EXPECT("hud.onExit");
}

TRACE(attaching, a_scene_that_is_not_persistent_or_is_inside_another_leaves_with_it) {
    scripted("a", "'objects': [{'id': 'slot'}]");
    scripted("toast", "");
    scripted("inner", "");
    scripted("lodger", "");
    begin("");
    CALL(ATTACH, "'toast', [0, 0], false");
    CALL(ATTACH, "'inner', [@slot, 0], true");
    CALL(ATTACH, "'lodger', [@a, 1], true");
    watch("onExit");
    CALL(SWITCH, "'a'");
    EXPECT("inner.onExit", "lodger.onExit", "a.onExit", "toast.onExit");
}

TRACE(attaching, twice_to_one_target_makes_one_instance) {
    scripted("hud", "");
    begin("");
    watch("onEnter onExit");
    CALL(ATTACH, "'hud', [0, 1], true");
    CALL(ATTACH, "'hud', [0, 1], true");
    CALL(ATTACH, "'hud', [0, 2], true");
    CALL(ATTACH, "'hud', [0, 3], true");
    EXPECT("hud.onEnter", "hud.onEnter", "hud.onEnter");
    CALL(DETACH, "'hud', [0, 2]");
    EXPECT("hud.onExit");
    CALL(DETACH, "'hud', null");
    EXPECT("hud.onExit", "hud.onExit");
}

TRACE(attaching, is_cancelled_by_a_detach_or_by_the_removal_of_its_target) {
    scripted("a", "'objects': [{'id': 'slot'}]");
    delay("scenes/hud.json", INFINITY);
    begin("");
    watch("REJECT UNLOAD");
    CALL(ATTACH, "'hud', [0, 0], true");
    CALL(DETACH, "'hud', null");
    EXPECT("reject attach state: cancelled...", "unload scenes/hud.json");
    CALL(ATTACH, "'hud', [@slot, 0], true");
    CALL(REMOVE, "@slot");
    EXPECT("reject attach state: cancelled...", "unload scenes/hud.json");
    CALL(ATTACH, "'hud', [@slot, 0], true");
    EXPECT("refused state: attachScene: the target has been removed; ...");
}

TRACE(attaching, a_scene_object_that_is_added_loads_its_scene_and_takes_it_along) {
    scripted("A", "");
    begin("");
    watch("onStart onExit");
    CALL(ADD_OBJECT, "@a, {'type': 'scene', 'id': 'host', 'scene': 'A'}, 0, false");
    CALL(REMOVE, "@host");
    CALL(ADD, "@a, @host, 0");
    EXPECT("A.onStart", "A.onExit", "A.onStart");
}
