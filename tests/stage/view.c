#include "stage/trace.h"

#define AT_DISTANCE(id, z) "{'type': 'image', 'id': '" id "', 'src': 'hill.png', 'z': " #z "}"

static void begin_with(const char *keys) {
    scene("a", keys);
    begin("'size': [200, 100]");
}

TRACE(cameras, the_default_one_serves_until_the_scene_declares_its_own) {
    begin_with("'objects': [{'id': 'o'}]");
    EXPECT_TEXT(WHO(CAMERA, "@a"), "a/camera");
    watch("PLACE");
    CALL(ADD_OBJECT, "@a, {'type': 'camera', 'id': 'eye'}, 0, false");
    EXPECT_TEXT(WHO(CAMERA, "@a"), "eye");
    CALL(REMOVE, "@eye");
    EXPECT("place eye a false", "place o eye true", "place o a/camera true");
}

TRACE(cameras, the_main_one_is_the_enabled_one_of_least_depth_with_no_target) {
    begin_with("'objects': [{'type': 'camera', 'id': 'top', 'depth': 2}, "
               "{'type': 'camera', 'id': 'low', 'depth': 1}, "
               "{'type': 'camera', 'id': 'map', 'target': 'paper'}]");
    EXPECT_TEXT(WHO(CAMERA, "@a"), "low");
    SET("low", ENABLED, "false");
    EXPECT_TEXT(WHO(CAMERA, "@a"), "top");
}

TRACE(cameras, draw_by_ascending_depth_and_each_layer_has_one) {
    watch("PLACE");
    begin_with("'objects': [{'type': 'camera', 'id': 'ui', 'depth': 1, 'layers': ['ui']}, "
               "{'type': 'camera', 'id': 'eye'}, {'id': 'tree'}, {'id': 'bar', 'layer': 'ui'}]");
    EXPECT("place a/camera a false", "place ui a false", "place eye a false", "place tree eye true",
           "place bar ui true");
    watch("VIEW");
    SET("eye", X, "10");
    SET("ui", VIEWPORT, "[0, 80, 200, 20]");
    EXPECT("view eye 1 [0,0,200,100] [1,0,0,1,-10,0]", "view ui 2 [0,80,200,20] [1,0,0,1,0,0]");
}

TRACE(cameras, zoom_and_turn_about_the_middle) {
    begin_with("");
    watch("VIEW");
    SET("a/camera", ZOOM, "2");
    SET("a/camera", ROTATION, "90");
    EXPECT("view a/camera 1 [0,0,200,100] [2,0,0,2,-100,-50]",
           "view a/camera 1 [0,0,200,100] [0,-2,2,0,0,250]");
}

TRACE(cameras, a_pan_moves_far_objects_less_and_writes_to_no_other) {
    begin_with("'objects': [{'id': 'near'}, {'id': 'mid', 'z': 1000}, {'id': 'far', 'z': 3000}]");
    watch("POSE");
    SET("a/camera", X, "100");
    EXPECT("pose mid 50 0 ...", "pose far 75 0 ...");
    SET("a/camera", X, "0");
    EXPECT("pose mid 0 0 ...", "pose far 0 0 ...");
}

TRACE(cameras, a_pan_leaves_what_a_camera_carries_in_place) {
    begin_with("'objects': [{'children': [{'type': 'camera', 'id': 'eye', 'children': [{'id': "
               "'visor', 'z': 1000}]}]}]");
    watch("POSE");
    SET("eye", X, "100");
    EXPECT("pose visor 0 0 ...");
}

TRACE(cameras, a_shake_that_is_cut_short_leaves_the_camera_on_its_mark) {
    begin_with("");
    CALL(SHAKE, "@a/camera, 20, {'duration': 100}");
    pass(20);
    cr_expect_neq(((bt_object *)bt_find(page.core, handle_of("a/camera"), BT_OBJECT))->shake[0], 0);
    watch("VIEW");
    CALL(CANCEL, "@shake");
    EXPECT("view a/camera 1 [0,0,200,100] [1,0,0,1,0,0]");
}

TRACE(cameras, one_with_a_target_paints_it_when_something_has_changed) {
    begin_with("'objects': [{'type': 'camera', 'id': 'eye', 'target': 'paper', 'layers': ['map']}, "
               "{'type': 'canvas', 'id': 'paper'}, {'id': 'pin', 'layer': 'map'}]");
    watch("PAINT");
    CALL(TICK, "");
    EXPECT_NOTHING();
    SET("pin", X, "4");
    EXPECT("paint paper [[...");
    SET("eye", ENABLED, "false");
    SET("pin", X, "5");
    EXPECT_NOTHING();
    SET("eye", ENABLED, "true");
    EXPECT("paint paper [[...");
}

TRACE(cameras, draw_says_when_none_is_enabled) {
    begin_with("");
    EXPECT_TEXT(ASK(DRAW, "false"), "[]");
    SET("a/camera", ENABLED, "false");
    EXPECT_TEXT(ASK(DRAW, "false"), "null");
}

/* A light is three colours: the factor at the top, that at the bottom, and what is added. */
TRACE(light, costs_nothing_while_it_is_white_and_clear) {
    watch("LIGHT");
    begin_with("'objects': [" AT_DISTANCE("hill", 500) "]");
    EXPECT_NOTHING();
    CALL(SET_LIGHT, "@a, false, {'color': '#f00'}, false");
    CALL(SET_LIGHT, "@a, false, null, true");
    EXPECT("light hill [1,0,0,1,0,0,0,0,0]", "light hill null");
}

TRACE(light, fog_follows_the_formula_of_each_mode) {
    begin_with("'fog': {'color': '#00f', 'start': 100, 'end': 500, 'density': 0.0025}, "
               "'objects': [" AT_DISTANCE("near", 0) ", " AT_DISTANCE("hill", 200) "]");
    watch("LIGHT");
    CALL(SET_LIGHT, "@a, true, {'mode': 'linear'}, false");
    EXPECT("light hill [0.75,0.75,0.75,0.75,0.75,0.75,0,0,0.25]");
    SET("hill", Z, "9000");
    EXPECT("light hill [0,0,0,0,0,0,0,0,1]");
    SET("hill", Z, "200");
    watch("LIGHT");
    CALL(SET_LIGHT, "@a, true, {'mode': 'exponential'}, false");
    EXPECT("light hill [0.607,0.607,0.607,0.607,0.607,0.607,0,0,0.393]");
    CALL(SET_LIGHT, "@a, true, {'mode': 'exponentialSquared'}, false");
    EXPECT("light hill [0.779,0.779,0.779,0.779,0.779,0.779,0,0,0.221]");
    CALL(SET_LIGHT, "@a, true, {'start': 600}, false");
    EXPECT("refused invalid: fog: end: must be past 'start'; make it larger");
}

TRACE(light, a_hemisphere_runs_from_sky_to_ground_and_is_dimmed_by_fog) {
    watch("LIGHT");
    begin_with("'ambient': {'mode': 'hemisphere', 'skyColor': 'red', 'groundColor': 'lime'}, "
               "'fog': {'mode': 'linear'}, 'objects': [" AT_DISTANCE("hill", 500) "]");
    EXPECT("light hill [0.5,0,0,0,0.5,0,0.5,0.5,0.5]");
}

TRACE(light, fog_does_not_reach_what_a_camera_carries) {
    watch("LIGHT");
    begin_with("'fog': {'mode': 'linear'}, 'objects': [{'type': 'camera', 'z': 500, 'children': "
               "[" AT_DISTANCE("visor", 0) "]}]");
    EXPECT_NOTHING();
}

TRACE(light, can_be_tweened) {
    begin_with("'objects': [" AT_DISTANCE("hill", 0) "]");
    watch("LIGHT");
    CALL(TWEEN, "@a, 0, {'ambient': {'color': 'blue'}}, {'duration': 40}, false");
    pass(100);
    EXPECT("at 20", "light hill [0.5,0.5,1,0.5,0.5,1,0,0,0]", "at 40",
           "light hill [0,0,1,0,0,1,0,0,0]");
}
