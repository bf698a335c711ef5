/* Each fault is refused with its file, its place and the mend, and the current scene stays. */
#include "stage/trace.h"

#define EXPECT_REFUSED(json, error) expect_refused(json, "reject switch " error, __LINE__)

static void expect_refused(const char *json, const char *line, int line_number) {
    if (!page.core) begin("");
    if (json) serve("scenes/b.json", json);
    watch("REJECT onExit");
    CALL(SWITCH, "'b'");
    expect_trace((const char *[]){line, NULL}, line_number);
}

TRACE(bad_json, is_placed_and_mended) {
    EXPECT_REFUSED("{\n  'objects': [],\n}",
                   "invalid: scenes/b.json:2:16: a comma after the last item; remove it");
    EXPECT_REFUSED("{\n  // the sky\n}", "invalid: scenes/b.json:2:3: JSON has no comments; ...");
    EXPECT_REFUSED("", "invalid: scenes/b.json:1:1: the file is empty; write at least {}");
    EXPECT_REFUSED("<!doctype html>", "invalid: scenes/b.json:1:1: HTML came where JSON was...");
    EXPECT_REFUSED("[]", "invalid: scenes/b.json:1:1: must be an object; ...");
}

TRACE(bad_keys, are_named_with_their_line) {
    EXPECT_REFUSED("{'objects': [\n  {},\n  {'type': 'image', 'scr': 'a.png'}]}",
                   "invalid: scenes/b.json:3:21: objects[1].scr: unknown key 'scr'; did you mean "
                   "'src'?");
    EXPECT_REFUSED("{'objects': [{'x': '80'}]}", "invalid: scenes/b.json:1:15: objects[0].x: is a "
                                                 "number in quotes; write 80 without them");
    EXPECT_REFUSED("{'style': 'a.css',\n'style': 'b.css'}",
                   "invalid: scenes/b.json:2:1: style: is given twice; remove one");
    EXPECT_REFUSED("{'objects': [{'type': 'scene'}]}",
                   "invalid: scenes/b.json:1:14: objects[0]: has no 'scene'; add it");
    EXPECT_REFUSED("{'objects': [{'type': 'button', 'action': '[SwitchScene(b'}]}",
                   "invalid: scenes/b.json:1:33: objects[0].action: '[SwitchScene(b' is not an "
                   "action; ...");
    EXPECT_REFUSED("{'newKey': 1, 'version': 2}",
                   "invalid: scenes/b.json:1:15: version: this file is for a newer Butai; ...");
}

TRACE(bad_staging, names_the_key) {
    EXPECT_REFUSED("{'ambient': {'color': 'dusk'}}",
                   "invalid: scenes/b.json:1:14: ambient.color: 'dusk' is not a colour; ...");
    EXPECT_REFUSED("{'fog': {'start': 5, 'end': 5}}",
                   "invalid: scenes/b.json:1:22: fog.end: the fog's 'end' must be past its...");
    EXPECT_REFUSED("{'objects': [{'type': 'camera', 'zoom': 0}]}",
                   "invalid: scenes/b.json:1:33: objects[0].zoom: must be a number above 0");
    EXPECT_REFUSED("{'objects': [{'type': 'canvas', 'width': 20000}]}",
                   "limit: scenes/b.json:1:14: objects[0]: the canvas is too large for...");
}

TRACE(bad_names, get_the_nearest_known_one) {
    EXPECT_REFUSED("{'objects': [{'type': 'imgae'}]}",
                   "invalid: scenes/b.json: objects[0].type: unknown type 'imgae'; did you mean "
                   "'image'?");
    scene("forest", "");
    CALL(PRELOAD, "'forest', false");
    CALL(SWITCH, "'Forest'");
    EXPECT("reject switch not-found: scenes/Forest.json: no such scene (HTTP 404); did you mean "
           "'forest'?");
}

TRACE(bad_names, that_a_script_never_registered_are_reported_and_the_scene_shows) {
    scripted("a", "'objects': [{'type': 'Enemy', 'id': 'o', 'components': ['Spn', 'Glow']}]");
    watch("onStart");
    begin("");
    const char *unknown = "error invalid: scenes/a.json: scene 'a', object 'o': unknown component "
                          "'Spn'; did you mean 'Spin'?";
    EXPECT(unknown, "a.onStart", "o.onStart", "o/Glow.onStart");
}

TRACE(bad_answers, say_what_came_instead) {
    fail("scenes/b.json", 1, BT_OUTCOME_HTML, 0);
    EXPECT_REFUSED(NULL, "not-found: scenes/b.json: HTML came where a scene was expected; ...");
    fail("scenes/b.json", 1, BT_OUTCOME_STATUS, 403);
    EXPECT_REFUSED(NULL, "network: scenes/b.json: the server answered HTTP 403; ...");
    fail("b.js", 1, BT_OUTCOME_UNREADABLE, 0);
    EXPECT_REFUSED("{'script': 'b.js'}", "script: b.js: it did not run; a script is a module...");
}

TRACE(cycles, of_scenes_are_spelt_out) {
    scene("c", "'objects': [{'type': 'scene', 'scene': 'b'}]");
    EXPECT_REFUSED("{'objects': [{'type': 'scene', 'scene': 'c'}]}",
                   "cycle: scenes/c.json: a scene holds itself (scenes/b.json -> scenes/c.json -> "
                   "scenes/b.json); remove one of these links");
}

TRACE(cycles, of_scenes_from_code_are_spelt_out_from_the_one_that_was_asked_for) {
    begin("");
    CALL(DEFINE_SCENE, "'hen', {'objects': [{'type': 'scene', 'scene': 'egg'}]}");
    CALL(DEFINE_SCENE, "'egg', {'objects': [{'type': 'scene', 'scene': 'hen'}]}");
    watch("REJECT");
    CALL(SWITCH, "'hen'");
    CALL(ATTACH, "'egg', [0, 0], true");
    EXPECT("reject switch cycle: scenes/egg.json: a scene holds itself (scenes/hen.json -> "
           "scenes/egg.json -> scenes/hen.json); ...",
           "reject attach cycle: scenes/hen.json: a scene holds itself (scenes/egg.json -> "
           "scenes/hen.json -> scenes/egg.json); ...");
}

TRACE(cycles, that_a_new_definition_closes_are_found_by_a_restart) {
    scene("b", "'objects': []");
    scene("a", "'objects': [{'type': 'scene', 'scene': 'b'}]");
    begin("");
    CALL(DEFINE_SCENE, "'b', {'objects': [{'type': 'scene', 'scene': 'a'}]}");
    watch("REPORT");
    CALL(RESTART, "@a, false");
    EXPECT("error cycle: scenes/a.json: a scene holds itself (scenes/b.json -> scenes/a.json -> "
           "scenes/b.json); ...");
}

TRACE(cycles, of_prefabs_are_spelt_out) {
    serve("prefabs/p.json", "{'children': [{'prefab': 'p'}]}");
    EXPECT_REFUSED("{'objects': [{'prefab': 'p'}]}",
                   "cycle: prefabs/p.json: a prefab holds itself (prefabs/p.json -> "
                   "prefabs/p.json); remove one of these links");
}

TRACE(cycles, are_not_seen_in_a_scene_that_is_merely_used_twice) {
    scene("a", "'objects': [{'type': 'scene', 'scene': 'b'}, {'type': 'scene', 'scene': 'c'}]");
    scene("b", "'objects': [{'type': 'scene', 'scene': 'c'}]");
    scripted("c", "");
    watch("onStart");
    begin("");
    EXPECT("c.onStart", "c.onStart");
}

TRACE(bad_project, is_refused_with_its_line) {
    serve("project.json", "{\n  'title': 'Lantern'\n}");
    start_core(NULL);
    watch("REJECT");
    CALL(OPEN, "'project.json', null, null, [], false");
    EXPECT("reject open invalid: project.json:1:1: has no 'start'; add it");
}

TRACE(good_files, read_the_same_with_a_byte_order_mark_and_crlf) {
    serve("scenes/a.json", "\xEF\xBB\xBF{\r\n\t'$schema': 'x', 'objects': [{'id': '森'}]\r\n}");
    begin("");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "森");
}
