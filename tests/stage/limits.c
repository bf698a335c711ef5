#include "stage/trace.h"

#include "base/limits.h"

/* `count` of `open`, and then as many of `close`. The caller frees it. */
static char *repeated(const char *before, const char *open, const char *close, unsigned count,
                      const char *after) {
    bt_text text = {0};
    bt_text_format(&text, "%s", before);
    for (unsigned i = 0; i < 2 * count; i++) bt_text_format(&text, "%s", i < count ? open : close);
    bt_text_format(&text, "%s", after);
    return text.at;
}

static void serve_repeated(const char *name, const char *open, const char *close, unsigned count) {
    char *keys = repeated("'objects': [", open, close, count, "]");
    scene(name, keys);
    free(keys);
}

/* Scenes s0, s1 and so on, each of which nests the next so many times. */
static void serve_chain(unsigned length, unsigned width) {
    for (unsigned i = 0; i <= length; i++) {
        char *name = bt_format("s%u", i),
             *link = bt_format("{'type': 'scene', 'scene': 's%u'}, ", i + 1),
             *keys = repeated("'objects': [", link, "", i < length ? width : 0, "{}]");
        scene(name, keys);
        free(name), free(link), free(keys);
    }
}

TRACE(limits, a_file_may_not_pass_16_mib) {
    serve_repeated("b", "        ", "        ", BT_MAX_FILE / 16);
    begin("");
    watch("REJECT");
    CALL(SWITCH, "'b'");
    EXPECT("reject switch limit: scenes/b.json: larger than 16 MiB; split it into smaller files");
}

TRACE(limits, objects_nest_64_deep_and_no_deeper) {
    serve_repeated("a", "{'id': 'o', 'children': [", "]}", BT_MAX_NESTING);
    serve_repeated("b", "{'children': [", "]}", BT_MAX_NESTING + 1);
    serve_repeated("c", "[", "]", 100000);
    begin("");
    EXPECT_TEXT(ASK(COUNT, "@a"), "64");
    watch("REJECT");
    CALL(SWITCH, "'b'");
    CALL(SWITCH, "'c'");
    CALL(ADD_OBJECT, "@a, {}, @o, false");
    EXPECT("reject switch limit: scenes/b.json:1:...", "reject switch limit: scenes/c.json:1:...",
           "refused limit: nested more than 64 levels deep; flatten it");
}

TRACE(limits, scenes_nest_no_deeper) {
    serve_chain(BT_MAX_NESTING + 1, 1);
    begin("");
    watch("REJECT SCENE");
    CALL(SWITCH, "'s0'");
    EXPECT("reject switch limit: scenes/s65.json: nested more than 64 levels deep; flatten it");
}

TRACE(limits, a_move_counts_the_levels_of_the_scene_that_it_carries) {
    scene("a", "'objects': [{'id': 'box'}, {'type': 'scene', 'id': 'host', 'scene': 'deep'}]");
    serve_repeated("deep", "{'children': [", "]}", BT_MAX_NESTING - 1);
    begin("");
    watch("");
    CALL(ADD, "@a, @host, @box");
    EXPECT("refused limit: nested more than 64 levels deep; flatten it");
}

TRACE(limits, a_restart_counts_the_levels_above_a_scene_that_was_defined_again) {
    scene("a", "'objects': [{'type': 'scene', 'scene': 'b'}]");
    scene("b", "");
    begin("");
    char *arguments = repeated("'b', {'objects': [", "{'children': [", "]}", BT_MAX_NESTING, "]}");
    CALL(DEFINE_SCENE, arguments);
    free(arguments);
    watch("OBJECT");
    CALL(RESTART, "@b, false");
    EXPECT("error limit: scenes/b.json: objects[0]: nested more than 64 levels deep; flatten it");
}

TRACE(limits, scenes_that_multiply_are_weighed_and_never_built) {
    serve_chain(20, 10);
    begin("");
    watch("REJECT SCENE");
    CALL(SWITCH, "'s0'");
    EXPECT("reject switch limit: scenes/s0.json: builds more than 200,000 objects and scenes; ...");
}

TRACE(limits, a_prefab_that_failed_its_scene_cannot_be_added_from_code_either) {
    serve("prefabs/p.json", "{'children': [{'prefab': 'p'}]}");
    scene("b", "'assets': ['prefabs/p.json']");
    begin("");
    CALL(PRELOAD, "'b', true");
    watch("OBJECT");
    CALL(ADD_OBJECT, "@a, {'prefab': 'p'}, 0, false");
    EXPECT("refused cycle: addObject: prefabs/p.json: the prefab holds itself; remove that link");
}

TRACE(limits, an_object_has_at_most_64_components) {
    char *keys =
        repeated("'objects': [{'id': 'o', 'components': [", "'Spin', ", "", 63, "'Spin']}]");
    scripted("a", keys);
    free(keys);
    begin("");
    watch("");
    CALL(ADD_COMPONENT, "@o, {'type': 'Glow'}, false");
    EXPECT("refused limit: addComponent: more than 64 components; ...");
}

TRACE(limits, scenes_that_switch_to_each_other_stop_after_100_redirects) {
    scripted("b", "");
    begin("");
    always("a.onEnter", BT_CALL_SWITCH, "'b'");
    always("b.onEnter", BT_CALL_SWITCH, "'a'");
    watch("");
    CALL(SWITCH, "'b'");
    EXPECT("refused limit: more than 100 redirects in a row; ...");
    cr_expect_not(page.audit.locked);
    EXPECT_TEXT(WHO(CURRENT, ""), "b");
}

TRACE(limits, a_scene_that_attaches_itself_stops_at_64_levels) {
    scripted("b", "");
    begin("");
    always("b.onEnter", BT_CALL_ATTACH, "'b', [@b, 1], true");
    watch("REJECT");
    CALL(SWITCH, "'b'");
    EXPECT("reject attach limit: scenes/b.json: nested more than 64 levels deep; flatten it");
}

TRACE(limits, levels_that_load_each_other_stop_after_100) {
    scripted("a", "'objects': [{'id': 'door', 'components': ['Spin']}]");
    always("door/Spin.onStart", BT_CALL_LOAD_LEVEL, "@a, 'a'");
    watch("");
    begin("");
    EXPECT("refused limit: more than 100 redirects in a row; ...");
}
