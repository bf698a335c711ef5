#include "stage/trace.h"

/* A scene in play, with one of each kind of thing that a restart keeps or clears. */
static void begin_a_game(void) {
    scripted("a", "'objects': [{'type': 'Enemy', 'id': 'foe'}, "
                  "{'id': 'hero', 'persistent': true, 'components': ['Spin']}]");
    scene("two", "'objects': [{'type': 'Enemy', 'id': 'boss'}]");
    begin("");
    SET("foe", X, "5");
    SET("hero", X, "5");
    CALL(ADD_OBJECT, "@a, {'id': 'coin'}, 0, false");
    label("plain", CALL(LISTEN, "@a, 'hit', false"));
    label("lasting", CALL(LISTEN, "@a, 'hit', true"));
    CALL(WAIT, "@a, 50, false");
    watch("onAwake onAdded onStart onRemoved onClear onRestart onExit onLevelWasLoaded RESOLVE");
}

TRACE(restart, keeps_what_is_persistent_and_brings_back_the_rest) {
    begin_a_game();
    CALL(ADD_OBJECT, "@a, {'id': 'key', 'persistent': true}, 0, false");
    CALL(RESTART, "@a, false");
    pass(100);
    EXPECT("foe.onRemoved", "a.onClear(false)", "foe.onAwake", "foe.onAdded", "a.onRestart",
           "a.onStart", "foe.onStart");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "foe hero key");
    EXPECT_TEXT(GET("foe", X), "0");
    EXPECT_TEXT(GET("key", X), "0");
    EXPECT_TEXT(GET("hero", X), "5");
    EXPECT_TEXT(WHO(LISTENERS, "@a, 'hit'"), "lasting");
}

TRACE(restart, in_full_replaces_persistent_objects_too) {
    begin_a_game();
    CALL(ADD_OBJECT, "@a, {'id': 'key', 'persistent': true}, 0, false");
    CALL(RESTART, "@a, true");
    EXPECT("foe.onRemoved", "hero/Spin.onRemoved", "a.onClear(true)", "foe.onAwake",
           "hero/Spin.onAwake", "foe.onAdded", "hero/Spin.onAdded", "a.onRestart", "a.onStart",
           "foe.onStart", "hero/Spin.onStart");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "foe hero");
    EXPECT_TEXT(GET("hero", X), "0");
    EXPECT_TEXT(WHO(LISTENERS, "@a, 'hit'"), "lasting");
}

TRACE(restart, rebuilds_the_level_and_in_full_the_definition) {
    begin_a_game();
    CALL(LOAD_LEVEL, "@a, 'two'");
    CALL(REMOVE, "@boss");
    CALL(RESTART, "@a, false");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "boss hero");
    CALL(RESTART, "@a, true");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "foe hero");
}

TRACE(restart, puts_a_persistent_child_back_in_its_parent) {
    scene("a",
          "'objects': [{'id': 'p', 'children': [{'id': 'q', 'persistent': true}, {'id': 'r'}]}]");
    begin("");
    bt_handle child = handle_of("q");
    CALL(RESTART, "@a, false");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "p q r");
    cr_expect_eq(CALL(FIND, "@a, 'q'"), child);
}

TRACE(restart, from_one_of_its_own_hooks_builds_the_scene_once) {
    begin_a_game();
    ON("foe.onRemoved", RESTART, "@a, false");
    watch("onRestart onStart");
    CALL(RESTART, "@a, false");
    EXPECT("a.onRestart", "a.onStart", "foe.onStart");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "foe hero");
}

TRACE(restart, outranks_a_level_that_is_still_loading) {
    begin_a_game();
    delay("scenes/two.json", 30);
    CALL(LOAD_LEVEL, "@a, 'two'");
    watch("RESOLVE REJECT");
    CALL(RESTART, "@a, true");
    EXPECT("resolve load_level");
    CALL(PRELOAD, "'two', true");
    pass(100);
    EXPECT("at 30", "resolve preload ...");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "foe hero");
}

TRACE(restart, starts_a_nested_scene_afresh_before_its_own_on_start) {
    scripted("a", "'objects': [{'type': 'scene', 'scene': 'inner'}]");
    scripted("inner", "");
    begin("");
    watch("HOOK");
    CALL(RESTART, "@a, false");
    pass(100);
    EXPECT("inner.onExit", "inner.onClear(true)", "a.onClear(false)", "a.onRestart", "inner.script",
           "inner.onAwake", "inner.onEnter", "inner.onStart", "a.onStart");
}

TRACE(restart, makes_the_default_camera_as_new) {
    begin("");
    SET("a/camera", X, "300");
    SET("a/camera", ID, "'eye'");
    CALL(ADD_COMPONENT, "@a/camera, {'type': 'Spin'}, false");
    watch("onRemoved PROPERTY");
    CALL(RESTART, "@a, false");
    EXPECT("property a/camera id null", "a/camera/Spin.onRemoved");
    EXPECT_TEXT(GET("a/camera", X), "0");
    EXPECT_TEXT(WHO(FIND, "@a, 'eye'"), "-");
}

TRACE(levels, load_first_and_then_replace_what_is_not_persistent) {
    begin_a_game();
    delay("scenes/two.json", 30);
    CALL(LOAD_LEVEL, "@a, 'two'");
    pass(100);
    EXPECT("at 30", "foe.onRemoved", "a.onClear(false)", "boss.onAwake", "boss.onAdded",
           "boss.onStart", "hero/Spin.onLevelWasLoaded", "resolve load_level", "at 50",
           "resolve wait");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "boss hero");
    EXPECT_TEXT(WHO(LISTENERS, "@a, 'hit'"), "plain lasting");
}

TRACE(levels, that_fail_change_nothing) {
    begin_a_game();
    scene("odd", "'objects': [{'type': 'Enmy'}]");
    watch("HOOK REJECT");
    CALL(LOAD_LEVEL, "@a, 'lost'");
    CALL(LOAD_LEVEL, "@a, 'odd'");
    EXPECT("reject load_level not-found: ...",
           "reject load_level invalid: scenes/odd.json: objects[0].type: unknown type 'Enmy'; did "
           "you mean 'Enemy'?");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "foe hero coin");
}

TRACE(levels, the_newest_wins) {
    begin_a_game();
    scene("slow", "'objects': [{'id': 'snail'}]");
    delay("scenes/slow.json", 30);
    watch("RESOLVE REJECT");
    label("older", CALL(LOAD_LEVEL, "@a, 'slow'"));
    CALL(LOAD_LEVEL, "@a, 'two'");
    pass(100);
    EXPECT("resolve older", "resolve load_level", "at 50", "resolve wait");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "boss hero");
}

TRACE(levels, whose_scene_leaves_are_rejected) {
    begin_a_game();
    delay("scenes/two.json", 30);
    CALL(LOAD_LEVEL, "@a, 'two'");
    watch("RESOLVE REJECT");
    CALL(CLEAR_STAGE, "false");
    EXPECT("reject load_level state: ...");
}

TRACE(clear, removes_objects_and_the_persistent_ones_only_if_asked) {
    begin_a_game();
    CALL(CLEAR, "@a, false");
    EXPECT("foe.onRemoved", "a.onClear(false)");
    CALL(CLEAR, "@a, true");
    EXPECT("hero/Spin.onRemoved", "a.onClear(true)");
}

TRACE(clear, a_switch_takes_even_what_is_persistent_in_the_scene) {
    begin_a_game();
    CALL(ADD_COMPONENT, "@a/camera, {'type': 'Glow'}, false");
    watch("onExit onRemoved onClear");
    CALL(SWITCH, "{}");
    EXPECT("a.onExit", "foe.onRemoved", "hero/Spin.onRemoved", "a/camera/Glow.onRemoved",
           "a.onClear(true)");
    EXPECT_TEXT(WHO(LISTENERS, "@a, 'hit'"), "");
}

TRACE(snapshots, restore_a_fresh_instance_with_callbacks_and_no_on_level_was_loaded) {
    begin_a_game();
    CALL(STORE, "[]");
    CALL(SWITCH, "{}");
    label("load", CALL(ON_SCENE, "true, 0"));
    watch("script CALLBACK onLevelWasLoaded");
    CALL(RESTORE, "");
    EXPECT("a.script", "callback load a");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "foe hero coin");
    EXPECT_TEXT(GET("foe", X), "5");
}

TRACE(snapshots, restart_from_their_level_and_their_definition) {
    scene("a", "'objects': [{'id': 'g'}]");
    scene("two", "'objects': [{'id': 'h'}, {'persistent': true}]");
    begin("");
    CALL(LOAD_LEVEL, "@a, 'two'");
    CALL(REMOVE, "@h");
    SET("a/group", X, "7");
    CALL(ADD_OBJECT, "@a, {'id': 'extra'}, 0, false");
    CALL(STORE, "[]");
    CALL(RESTORE, "");
    CALL(RESTART, "@a, false");
    EXPECT_TEXT(ASK(SERIALIZE, "@a, []"), "{'objects':[{'id':'h'},{'x':7,'persistent':true}]}");
    CALL(RESTART, "@a, true");
    EXPECT_TEXT(ASK(SERIALIZE, "@a, []"), "{'objects':[{'id':'g'}]}");
}

TRACE(snapshots, are_one_at_a_time) {
    begin("");
    watch("");
    CALL(STORE, "[]");
    CALL(STORE, "[]");
    EXPECT("refused state: storeScene: a scene is already stored; ...");
    CALL(RESTORE, "");
    CALL(RESTORE, "");
    EXPECT("refused state: restoreScene: no scene is stored; ...");
    CALL(STORE, "[]");
    CALL(CLEAR_STORE, "");
    CALL(STORE, "[]");
    EXPECT_NOTHING();
}

TRACE(levels, build_no_persistent_object_twice_though_two_share_an_id) {
    scripted("a", "");
    scene("one",
          "'objects': [{'id': 'coin', 'persistent': true}, {'id': 'coin', 'persistent': true}]");
    scene("two", "");
    begin("");
    for (int round = 0; round < 3; round++) {
        CALL(LOAD_LEVEL, "@a, 'one'");
        pass(100);
        CALL(LOAD_LEVEL, "@a, 'two'");
        pass(100);
    }
    EXPECT_TEXT(ASK(COUNT, "@a"), "2");
}

TRACE(levels, an_id_names_the_same_object_after_a_restart_though_a_level_has_taken_it_in) {
    scripted("a", "'objects': [{'id': 'coin', 'persistent': true}]");
    scene("one", "'objects': [{'id': 'purse', 'persistent': true, 'children': ["
                 "{'id': 'coin'}, {'id': 'coin', 'persistent': true}]}]");
    begin("");
    bt_handle first = CALL(FIND, "@a, 'coin'");
    CALL(LOAD_LEVEL, "@a, 'one'");
    pass(100);
    cr_expect_eq(CALL(FIND, "@a, 'coin'"), first);
    CALL(RESTART, "@a, false");
    pass(100);
    cr_expect_eq(CALL(FIND, "@a, 'coin'"), first);
}
