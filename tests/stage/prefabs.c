#include "stage/trace.h"

#define SERIALIZED(objects) "{'script':'a.js','objects':[" objects "]}"

static void begin_with(const char *objects) {
    serve("prefabs/lamp.json", "{'$schema': 'prefab.json', 'type': 'image', 'src': 'lamp.png'}");
    serve(
        "prefabs/cart.json",
        "{'x': 1, 'width': 40, 'components': [{'type': 'Spin', 'speed': 1}, 'Glow'], "
        "'children': [{'prefab': 'lamp', 'id': 'lamp', 'y': 2}, {'type': 'text', 'text': 'Tea'}]}");
    char *keys = bt_format("'objects': [%s]", objects);
    scripted("a", keys);
    free(keys);
    begin("");
}

TRACE(prefabs, nest_and_take_overrides_at_every_level) {
    watch("ASSIGN");
    begin_with("{'prefab': 'cart', 'id': 'c', 'width': null, 'components': [{'type': 'Spin', "
               "'speed': 3}, {'type': 'Glow', 'removed': true}], 'children': [{'id': 'lamp', "
               "'x': 7}, {'part': 1, 'removed': true}, {'id': 'flag'}]}");
    EXPECT("assign c/Spin {'speed':3}");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "c lamp flag");
    EXPECT_TEXT(GET("c", X), "1");
    EXPECT_TEXT(GET("c", WIDTH), "null");
    EXPECT_TEXT(GET("lamp", SRC), "'lamp.png'");
    EXPECT_TEXT(GET("lamp", X), "7");
    EXPECT_TEXT(GET("lamp", Y), "2");
}

TRACE(prefabs, null_in_an_override_takes_a_components_value_away) {
    watch("ASSIGN");
    begin_with("{'prefab': 'cart', 'id': 'c', 'components': [{'type': 'Spin', 'speed': null}]}");
    EXPECT("assign c/Spin {}", "assign c/Glow {}");
}

TRACE(prefabs, of_the_project_can_be_added_from_code) {
    begin("'prefabs': {'dot': {'x': 4}}");
    CALL(ADD_OBJECT, "@a, {'prefab': 'dot', 'id': 'o'}, 0, false");
    EXPECT_TEXT(GET("o", X), "4");
}

TRACE(prefabs, that_are_missing_or_hold_each_other_leave_the_old_scene_in_place) {
    scene("missing", "'objects': [{'prefab': 'nothing'}]");
    scene("loop", "'objects': [{'prefab': 'hen'}]");
    serve("prefabs/hen.json", "{'children': [{'prefab': 'egg'}]}");
    serve("prefabs/egg.json", "{'children': [{'prefab': 'hen'}]}");
    begin("");
    bt_handle old = handle_of("a");
    watch("HOOK REJECT");
    CALL(SWITCH, "'missing'");
    CALL(SWITCH, "'loop'");
    CALL(ADD_OBJECT, "@a, {'prefab': 'hen'}, 0, false");
    EXPECT("reject switch not-found: prefabs/nothing.json: ...",
           "reject switch cycle: prefabs/egg.json: a prefab holds itself (prefabs/hen.json -> "
           "prefabs/egg.json -> prefabs/hen.json); ...",
           "refused cycle: addObject: prefabs/hen.json: the prefab holds itself; ...");
    cr_expect_eq(CALL(CURRENT, ""), old);
    EXPECT_TEXT(ASK(COUNT, "@a"), "0");
}

TRACE(prefabs, an_override_that_its_prefab_cannot_take_is_reported) {
    begin_with("{'prefab': 'lamp', 'text': 'Hot'}, {'id': 'rest'}");
    EXPECT("error invalid: scenes/a.json: objects[0]: text: unknown key 'text'; ...");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "rest");
}

TRACE(serialize, keeps_parents_and_values_and_leaves_out_defaults_and_dont_save) {
    begin_with("{'id': 'p', 'x': 0, 'children': [{'type': 'Enemy', 'id': 'e', 'health': 3}, "
               "{'dontSave': true}]}");
    SET("p", OPACITY, "0.5");
    CALL(ADD_COMPONENT, "@p, {'type': 'Spin', 'enabled': false}, false");
    EXPECT_TEXT(ASK(SERIALIZE, "@a, [[@e, {'health': 2}]]"),
                SERIALIZED("{'id':'p','opacity':0.5,'components':[{'type':'Spin','enabled':false}],"
                           "'children':[{'type':'Enemy','id':'e','health':2}]}"));
}

TRACE(serialize, keeps_a_prefabs_link_and_only_what_differs) {
    begin_with("{'prefab': 'lamp'}, {'prefab': 'cart', 'id': 'c'}");
    SET("lamp", Y, "0");
    CALL(REMOVE, "@a/text");
    EXPECT_TEXT(ASK(SERIALIZE, "@a, []"),
                SERIALIZED("{'prefab':'lamp'},{'prefab':'cart','id':'c','children':[{'y':0,"
                           "'id':'lamp'},{'removed':true,'part':1}]}"));
}

TRACE(serialize, keeps_an_added_child_that_has_the_id_of_one_of_the_prefabs) {
    begin_with("{'prefab': 'cart', 'id': 'c'}");
    CALL(ADD_OBJECT, "@a, {'id': 'lamp'}, @c, false");
    CALL(STORE, "[]");
    CALL(RESTORE, "");
    EXPECT_TEXT(WHO(OBJECTS, "@a, 'all'"), "c lamp a/text lamp");
}

TRACE(serialize, keeps_the_light_as_it_is_now) {
    scene("a", "'ambient': {'color': 'red'}");
    begin("");
    CALL(SET_LIGHT, "@a, false, null, true");
    CALL(SET_LIGHT, "@a, true, {'mode': 'linear', 'end': 50}, false");
    EXPECT_TEXT(ASK(SERIALIZE, "@a, []"), "{'fog':{'mode':'linear','color':'#ffffff','density':0,"
                                          "'start':0,'end':50},'objects':[]}");
}
