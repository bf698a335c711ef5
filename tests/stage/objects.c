#include "stage/trace.h"

#define ADD(definition, parent) CALL(ADD_OBJECT, "@a, " definition ", " parent ", false")

static void begin_with(const char *objects) {
    char *keys = bt_format("'objects': [%s]", objects);
    scripted("a", keys);
    free(keys);
    begin("");
}

TRACE(objects, are_listed_in_document_order) {
    begin_with(
        "{'id': 'p', 'children': [{'id': 'off', 'enabled': false, 'children': [{'id': 'q'}]},"
        "{'id': 'r'}]}, {'id': 'spark', 'dontSave': true, 'children': [{'id': 's'}]}");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "p off q r spark s");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'active'"), "p r spark s");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'root'"), "p spark");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'saveable'"), "p off q r");
    EXPECT_TEXT(ASK(COUNT, "@a"), "6");
}

TRACE(objects, are_found_by_the_id_that_they_have_now) {
    begin_with("{'id': 'old'}");
    SET("old", ID, "'new'");
    EXPECT_TEXT(WHO(FIND, "@a, 'old'"), "-");
    cr_expect_eq(CALL(FIND, "@a, 'new'"), handle_of("old"));
    CALL(REMOVE, "@old");
    EXPECT_TEXT(WHO(FIND, "@a, 'new'"), "-");
}

TRACE(objects, are_on_the_page_and_awake_when_add_returns_and_start_next_frame) {
    begin("");
    watch("PLACE HOOK");
    ADD("{'type': 'Enemy', 'id': 'e'}", "0");
    EXPECT("place e a/camera true", "e.new", "e.onAwake", "e.onAdded");
    pass(100);
    EXPECT("at 20", "e.onStart");
}

TRACE(objects, that_are_disabled_start_when_they_are_enabled) {
    begin_with("{'id': 'p', 'enabled': false, 'children': [{'type': 'Enemy', 'id': 'e'}]}");
    watch("onStart");
    pass(100);
    SET("p", ENABLED, "true");
    pass(100);
    EXPECT("at 120", "e.onStart");
}

TRACE(objects, take_their_children_with_them_and_bring_them_back) {
    begin_with("{'type': 'Enemy', 'id': 'p', 'components': ['Spin'], 'children': [{'type': "
               "'Enemy', 'id': 'q'}]}");
    watch("HOOK UNPLACE");
    CALL(REMOVE, "@p");
    CALL(REMOVE, "@p");
    EXPECT("q.onRemoved", "p/Spin.onRemoved", "p.onRemoved", "unplace p");
    EXPECT_TEXT(ASK(COUNT, "@a"), "0");
    CALL(ADD, "@a, @p, 0");
    EXPECT("p.onAdded", "p/Spin.onAdded", "q.onAdded");
}

TRACE(objects, are_gone_after_a_flush_which_runs_no_hook) {
    begin_with("{'id': 'p', 'components': ['Spin']}");
    CALL(REMOVE, "@p");
    watch("HOOK");
    CALL(FLUSH, "@a");
    CALL(ADD, "@a, @p, 0");
    SET("p", X, "1");
    EXPECT("refused state: this object is gone: ...", "refused state: this object is gone: ...");
}

TRACE(objects, only_the_latest_thousand_that_were_removed_are_kept) {
    begin_with("{'id': 'first'}, {'id': 'second'}");
    CALL(REMOVE, "@first");
    CALL(REMOVE, "@second");
    for (int i = 0; i < 999; i++) glue_callf(&page, BT_CALL_REMOVE, ID, ADD("{}", "0"));
    watch("");
    CALL(ADD, "@a, @second, 0");
    CALL(ADD, "@a, @first, 0");
    EXPECT("refused state: this object is gone: ...");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "second");
    EXPECT_TEXT(ASK(COUNT, "@a"), "1");
}

TRACE(objects, write_only_what_changed_to_the_one_that_changed) {
    begin_with("{'id': 'p', 'children': [{'type': 'text', 'id': 'q'}]}, {'id': 'r'}");
    watch("POSE PROPERTY PLACE LIGHT IMAGE VIEW SCHEDULE");
    SET("p", X, "5");
    SET("p", X, "5");
    SET("q", TEXT, "'<b>'");
    EXPECT("pose p 5 0 0 1 0 0", "property q text <b>");
}

TRACE(misuse, is_refused_and_changes_nothing) {
    begin_with("{'id': 'p', 'x': 3, 'children': [{'id': 'q'}]}");
    watch("POSE PLACE OBJECT");
    SET("p", X, "null"); /* as NaN crosses */
    SET("p", ZOOM, "2");
    SET("p", TYPE, "'image'");
    CALL(ADD, "@a, @p, @q");
    EXPECT("refused invalid: scene 'a', object 'p': x: must be a finite number",
           "refused invalid: scene 'a', object 'p': zoom: is not a key of this type of object",
           "refused invalid: scene 'a', object 'p': type: is fixed once the object is made; ...",
           "refused cycle: add: an object cannot go inside itself; ...");
    ADD("{'children': [{'components': ['Spn']}]}", "0");
    ADD("{'prefab': 'lost'}", "0");
    EXPECT("refused invalid: addObject: children[0].components[0].type: unknown component 'Spn'; "
           "did you mean 'Spin'?",
           "refused not-found: addObject: the prefab 'lost' is not loaded; ...");
    EXPECT_TEXT(GET("p", X), "3");
}

TRACE(misuse, adding_an_object_from_the_scripts_own_function_is_refused) {
    ON("a.script", ADD_OBJECT, "@a, {}, 0, false");
    ON("a.onAwake", ADD_OBJECT, "@a, {'id': 'fine'}, 0, false");
    begin("");
    EXPECT("refused state: scene 'a': its script is still being set up; do this in onAwake ...");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "fine");
}

TRACE(misuse, a_handle_from_a_scene_that_left_never_names_a_new_object) {
    begin_with("{'id': 'p'}");
    label("stale", handle_of("p"));
    CALL(SWITCH, "'a'");
    watch("UNPLACE");
    CALL(REMOVE, "@stale");
    SET("stale", X, "1");
    EXPECT("refused state: this object is gone: ...");
}

TRACE(pools, give_back_the_removed_instance_and_run_on_awake_again) {
    begin_with("{'type': 'Enemy', 'id': 'e', 'x': 9, 'health': 1}");
    CALL(REMOVE, "@e");
    CALL(FLUSH, "@a");
    watch("OBJECT ASSIGN onAwake");
    SET("e", X, "1");
    ADD("{'type': 'Enemy', 'id': 'again', 'speed': 2}", "0");
    ADD("{'type': 'Enemy', 'id': 'fresh'}", "0");
    char *again = bt_format("object again a %u e", (unsigned)BT_TYPE_OWN);
    char *fresh = bt_format("object fresh a %u -", (unsigned)BT_TYPE_OWN);
    EXPECT("refused state: scene 'a', object 'e': it has been removed and is in the pool; ...",
           again, "again.onAwake", "assign again {'speed':2}", fresh, "fresh.onAwake",
           "assign fresh {}");
    EXPECT_TEXT(GET("again", X), "0");
    free(again);
    free(fresh);
}

TRACE(pools, what_on_awake_sets_is_a_default_that_the_definition_overrides) {
    always("plain.onAwake", BT_CALL_SET, "@plain, 0, 7, false");
    always("placed.onAwake", BT_CALL_SET, "@placed, 0, 7, false");
    ON("plain.onAwake", ADD_OBJECT, "@a, {'id': 'shadow'}, @plain, false");
    begin_with("{'type': 'Enemy', 'id': 'plain'}, {'type': 'Enemy', 'id': 'placed', 'x': 0}");
    EXPECT_TEXT(GET("plain", X), "7");
    EXPECT_TEXT(ASK(SERIALIZE, "@a, []"),
                "{'script':'a.js','objects':[{'type':'Enemy','id':'plain'},"
                "{'type':'Enemy','id':'placed','x':0}]}");
}

TRACE(components, of_a_started_object_start_at_once_and_update_next_frame) {
    begin_with("{'id': 'o'}");
    updates("o/Spin", UPDATE);
    watch("HOOK ASSIGN");
    CALL(ADD_COMPONENT, "@o, {'type': 'Spin', 'speed': 90}, false");
    EXPECT("o/Spin.new", "assign o/Spin {'speed':90}", "o/Spin.onAwake", "o/Spin.onAdded",
           "o/Spin.onStart");
    pass(20);
    CALL(COMPONENT, "@o/Spin, false");
    pass(100);
    CALL(REMOVE, "@o/Spin");
    EXPECT("at 20", "o/Spin.onUpdate", "at 120", "o/Spin.onRemoved");
}

TRACE(components, that_are_added_during_a_frame_have_their_first_update_in_the_next) {
    updates("o/Glow", FIXED);
    updates("o/Spin", FIXED | UPDATE | LATE);
    begin_with("{'id': 'o', 'components': ['Glow']}");
    ON("o/Glow.onFixedUpdate", COMPONENT, "@o/Glow, false");
    ON("o/Glow.onFixedUpdate", ADD_COMPONENT, "@o, {'type': 'Spin'}, false");
    watch("HOOK");
    pass(40);
    EXPECT("at 20", "o/Glow.onFixedUpdate", "o/Spin.new", "o/Spin.onAwake", "o/Spin.onAdded",
           "o/Spin.onStart", "at 40", "o/Spin.onFixedUpdate", "o/Spin.onUpdate",
           "o/Spin.onLateUpdate");
}

TRACE(components, wake_in_order_though_a_setter_moves_their_object) {
    ON("assign o/Spin {}", ADD, "@a, @o, 0");
    watch("onAwake onAdded");
    begin_with("{'id': 'o', 'components': ['Spin']}");
    EXPECT("o/Spin.onAwake", "o/Spin.onAdded", "a.onAwake");
}

TRACE(components, stay_removed_though_on_removed_moves_their_object) {
    begin_with("{'id': 'o', 'components': ['Spin']}");
    ON("o/Spin.onRemoved", ADD, "@a, @o, 0");
    watch("HOOK");
    CALL(REMOVE, "@o/Spin");
    EXPECT("o/Spin.onRemoved");
}

static void drift(void *state, butai_object object, double dt) {
    butai_object_set_number(object, "x", butai_object_number(object, "x") + *(double *)state * dt);
    if (butai_object_number(object, "x") < 2) return;
    butai_object_set_text(butai_object_find(object, "score"), "text", "Out");
    butai_object_add(object, "{\"id\": \"puff\"}");
    butai_object_remove(object);
}

TRACE(components, written_in_c_take_their_fields_and_change_the_scene) {
    static const butai_field fields[] = {{"speed", 0, 10}, {0}};
    static const butai_component_type types[] = {
        {"Drift", sizeof(double), fields, .on_update = drift}, {0}};
    start_core(types);
    begin_with("{'id': 'o', 'components': [{'type': 'Drift', 'speed': 50}]}, "
               "{'type': 'text', 'id': 'score'}");
    EXPECT_TEXT(
        ASK(SERIALIZE, "@a, []"),
        "{'script':'a.js','objects':[{'id':'o','components':[{'type':'Drift','speed':50}]},...");
    watch("POSE PLACE UNPLACE");
    CALL(ADD_COMPONENT, "@o, {'type': 'Drift', 'sped': 1}, false");
    pass(100);
    EXPECT("refused invalid: the component 'Drift' has no field 'sped'; did you mean 'speed'?",
           "at 20", "pose o 1 0 0 1 0 0", "at 40", "pose o 2 0 0 1 0 0", "place puff a/camera true",
           "unplace o");
    EXPECT_TEXT(GET("score", TEXT), "'Out'");
}

TRACE(objects, a_text_called_title_has_the_projects_unless_it_has_words) {
    scripted("a", "'objects': [{'type': 'text', 'id': 'title'}]");
    begin("'title': 'Lantern'");
    EXPECT_TEXT(GET("title", TEXT), "'Lantern'");
    CALL(REMOVE, "@title");
    ADD("{'type': 'text', 'id': 'title', 'text': 'Own'}", "0");
    EXPECT_TEXT(GET("title", TEXT), "'Own'");
}
