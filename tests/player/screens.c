/* Values in text, `if` and `bind`. */
#include "show.h"

#include "load/late.h"
#include "object/property.h"
#include "object/tree.h"
#include "player/screen/state.h"
#include "sound/mixer.h"
#include "support/wire_text.h"

#include <math.h>
#include <string.h>

#define PART "butai-story-screens.js"
#define VARIABLES                                                                                  \
    "<<declare $gold = 3>>\n<<declare $oil = false>>\n<<declare $name = \"lamp\">>\n"              \
    "<<declare $face = \"calm\">>\n<<declare $rich = $gold > 5>>\n"

static const char story[] =
    START(VARIABLES "One\n<<set $gold = 7>>\n<<set $oil = true>>\nTwo\n<<detour Cellar>>\nThree")
        NODE("Cellar", "<<set $gold = 1>>");

static const glue_answer slow = {.delay = 1000};

/* What the page has been told of each object: by its handle, a map of keys. */
static bt_json *told;
static void (*observe_show)(glue *, const glue_message *);

static bt_json *told_of(bt_handle id) {
    char name[24];
    snprintf(name, sizeof name, ID, id);
    bt_json *keys = bt_json_get(told, name);
    return keys ? keys : bt_json_set(told, name, cJSON_CreateObject());
}

static void observe(glue *page, const glue_message *message) {
    observe_show(page, message);
    if (message->code != BT_DO_PROPERTY) return;
    bt_json *arguments = wire_arguments(message->raw);
    bt_json_set(told_of(message->id), bt_key_name((bt_key)message->numbers[1]),
                bt_json_copy(cJSON_GetArrayItem(arguments, 2)));
    cJSON_Delete(arguments);
}

static void forget_told(void) {
    cJSON_Delete(told);
}

TestSuite(screens, .fini = forget_told);

static void serve_scene(show *s, const char *name, const char *keys, const char *objects) {
    char *path = bt_format("scenes/%s.json", name);
    char *scene = bt_format("{%s 'objects': [%s]}", keys, objects);
    show_serve(s, path, scene);
    free(path);
    free(scene);
}

/* Not yet started. `keys` are the scene's others, each followed by a comma. */
static show *prepare(const char *source, const char *keys, const char *objects) {
    show *s = show_new(source, "");
    if (!told) told = cJSON_CreateObject();
    observe_show = s->page.observe;
    s->page.observe = observe;
    bt_late_expect(s->page.core, BT_EXPRESSIONS);
    bt_late_expect(s->page.core, BT_NUMERALS);
    serve_scene(s, "a", keys, objects);
    return s;
}

static show *started(show *s) {
    TELL(s, START, "");
    return s;
}

/* A scene that begins no node. */
static show *title(const char *objects) {
    return started(prepare(story, "", objects));
}

static void finish(show *s) {
    show_free(s);
    cJSON_Delete(told);
    told = NULL;
}

static bt_object *find(show *s, const char *id) {
    BT_EACH_INSIDE (bt_scene, scene, s->page.core->world->scenes)
        if (bt_tree_find(scene, id)) return bt_tree_find(scene, id);
    cr_assert_fail("no object '%s': %s", id, notes(s));
    return NULL;
}

static const char *text(show *s, const char *id) {
    return bt_json_text(told_of(bt_id(find(s, id))), "text");
}

static bool is_hidden(show *s, const char *id) {
    return !bt_json_flag(told_of(bt_id(find(s, id))), "enabled", true);
}

static const char *picture(show *s, const char *id) {
    const bt_resource *image = bt_object_image(find(s, id));
    return image ? image->path : "";
}

static void set_key(show *s, const char *id, bt_key key, const char *json) {
    glue_callf(&s->page, BT_CALL_SET, ID ", %d, %s", bt_id(find(s, id)), key, json);
    pass_time(s, 0);
}

static uint32_t evaluations(show *s) {
    return bt_screens_of(s->page.core)->evaluations;
}

#define SET(s, arguments) TELL(s, SET_VARIABLE, arguments)

#define HUD                                                                                        \
    "{'type': 'text', 'id': 'purse', 'text': 'Gold: {$gold}'},"                                    \
    "{'id': 'meter', 'bind': {'width': '$gold * 4'}},"                                             \
    "{'type': 'button', 'id': 'buy', 'if': 'not $oil', 'bind': {'disabled': '$gold < 2'},"         \
    " 'action': '[Pay]'}"

static void expect_hud(show *s, unsigned gold, bool oil) {
    char *purse = bt_format("Gold: %u", gold);
    cr_expect_str_eq(text(s, "purse"), purse);
    cr_expect_eq(number_of(s, "meter", BT_KEY_WIDTH), gold * 4);
    cr_expect_eq(is_hidden(s, "buy"), oil);
    cr_expect_eq(number_of(s, "buy", BT_KEY_DISABLED), gold < 2);
    free(purse);
}

Test(screens, follow_the_story_steps_back_loads_and_new_games) {
    show *s = started(prepare(story, "'dialogue': 'Start',", HUD));
    expect_hud(s, 3, false);
    advance(s);
    expect_hud(s, 7, true);
    TELL(s, SAVE, "'x'");
    advance(s);
    expect_hud(s, 1, true);
    turn(s, false);
    turn(s, false);
    expect_hud(s, 3, false);
    turn(s, true);
    expect_hud(s, 7, true);
    TELL(s, PERFORM, "'[NewGame(a)]'");
    expect_hud(s, 3, false);
    TELL(s, LOAD, "'x'");
    expect_hud(s, 7, true);
    char *save = export_save(s);
    cr_expect_null(strstr(save, "width"), "%s", save);
    free(save);
    finish(s);
}

Test(screens, a_title_waits_for_the_story_and_the_code_and_then_is_right_at_once) {
    static const char *const files[] = {"a.yarn", PART};
    for (size_t i = 0; i < BT_COUNT(files); i++) {
        show *s = prepare(story, "", HUD);
        show_break(s, files[i], &slow);
        started(s);
        pass_time(s, 900);
        cr_expect_null(s->page.core->world->current);
        pass_time(s, 100);
        cr_assert(s->page.core->world->current->revealed);
        expect_hud(s, 3, false);
        cr_expect_str_eq(view(s), "");
        finish(s);
    }
}

Test(screens, a_scene_with_no_expression_fetches_neither) {
    show *s = prepare(story, "", "{'type': 'text', 'text': '{plain} $5'}");
    s->fetches = true;
    EXPECT_NOTES(started(s), "?scenes/a.json");
    finish(s);
}

Test(screens, what_is_not_there_or_is_disabled_cannot_be_pressed) {
    show *s = title(HUD);
    press(s, "buy");
    EXPECT_NOTES(s, "<Pay>");
    SET(s, "'$gold', 1");
    press(s, "buy");
    SET(s, "'$gold', 3");
    SET(s, "'$oil', true");
    press(s, "buy");
    EXPECT_NOTES(s, "");
    finish(s);
}

Test(screens, if_silences_the_children_and_leaves_enabled_to_the_author) {
    show *s = title("{'id': 'lamp', 'if': '$oil', 'children': [{'type': 'audio', 'id': 'hum', "
                    "'src': 'hum.ogg', 'loop': true}]}");
    cr_expect(is_hidden(s, "lamp") && !find(s, "hum")->actor.active);
    cr_expect_eq(number_of(s, "lamp", BT_KEY_ENABLED), 1);
    SET(s, "'$oil', true");
    cr_expect(!is_hidden(s, "lamp") && find(s, "hum")->actor.active);
    set_key(s, "lamp", BT_KEY_ENABLED, "false");
    SET(s, "'$oil', false");
    SET(s, "'$oil', true");
    cr_expect(is_hidden(s, "lamp"));
    finish(s);
}

Test(screens, read_smart_variables_visits_and_the_hosts_functions) {
    show *s = started(
        prepare(story, "'dialogue': 'Start',",
                "{'type': 'text', 'id': 't', 'text': '{$rich} {visited_count(\\'Cellar\\')} "
                "{twice(twice($gold))} {format(\\'{0:000}\\', $gold)}'}"));
    cr_expect_str_eq(text(s, "t"), "False 0 12 003");
    advance(s);
    cr_expect_str_eq(text(s, "t"), "True 0 28 007");
    advance(s);
    cr_expect_str_eq(text(s, "t"), "False 1 4 001");
    turn(s, false);
    cr_expect_str_eq(text(s, "t"), "True 0 28 007");
    EXPECT_NOTES(s, "One Two Three Two");
    finish(s);
}

Test(screens, of_a_thousand_bindings_only_those_that_read_a_variable_are_worked_out) {
    bt_text objects = {0};
    for (unsigned i = 0; i < 1000; i++)
        bt_text_format(&objects, "%s{'bind': {'%s'}}", i ? "," : "",
                       i % 100 ? "enabled': '$oil" : "x': '$gold");
    show *s = title(objects.at);
    cr_expect_eq(evaluations(s), 1000);
    SET(s, "'$gold', 4");
    cr_expect_eq(evaluations(s), 1010);
    SET(s, "'$name', 'wick'");
    pass_time(s, 5000);
    cr_expect_eq(evaluations(s), 1010);
    cr_expect(isinf(s->page.next_frame) && isinf(s->page.timer));
    BT_FREE(objects);
    finish(s);
}

Test(screens, nothing_else_holds_a_bound_key) {
    show *s = started(prepare(START(VARIABLES "One\n<<Hide dot>>\n<<set $gold = 9>>\nTwo"),
                              "'dialogue': 'Start',",
                              "{'type': 'image', 'id': 'dot', 'bind': {'x': '$gold', 'enabled': "
                              "'$gold > 0'}}"));
    set_key(s, "dot", BT_KEY_X, "50");
    cr_expect_eq(number_of(s, "dot", BT_KEY_X), 3);
    advance(s);
    pass_time(s, 1000);
    cr_expect(!is_hidden(s, "dot") && number_of(s, "dot", BT_KEY_X) == 9);
    finish(s);
}

Test(screens, text_from_a_script_or_a_variable_is_never_worked_out) {
    show *s = prepare(story, "'assets': ['prefabs/sign.json'],",
                      "{'type': 'text', 'id': 'own', 'text': '{$gold}'},"
                      "{'type': 'text', 'id': 'set', 'text': 'Gold: {$gold}'},"
                      "{'type': 'text', 'id': 'said', 'text': 'Hello, {$name}'},"
                      "{'type': 'text', 'id': 'bound', 'bind': {'text': '$name'}},"
                      "{'type': 'text', 'id': 'kept', 'text': '{$gold}', 'verbatim': true}");
    show_serve(s, "prefabs/sign.json", "{'type': 'text', 'text': 'For {$gold}'}");
    started(s);
    set_key(s, "set", BT_KEY_TEXT, "'{$gold}'");
    SET(s, "'$name', '{$gold}'");
    static const char *const added[] = {"{'type': 'text', 'id': 'added', 'text': '{$gold}'}",
                                        "{'prefab': 'sign', 'id': 'over', 'text': '{$gold}'}",
                                        "{'prefab': 'sign', 'id': 'sign'}"};
    for (size_t i = 0; i < BT_COUNT(added); i++)
        glue_callf(&s->page, BT_CALL_ADD_OBJECT, ID ", %s", bt_id(s->page.core->world->current),
                   added[i]);
    for (int round = 0; round < 3; round++) {
        SET(s, round % 2 ? "'$gold', 5" : "'$gold', 4");
        cr_expect_str_eq(text(s, "own"), round % 2 ? "5" : "4");
        cr_expect_str_eq(text(s, "sign"), round % 2 ? "For 5" : "For 4");
        cr_expect_str_eq(text(s, "said"), "Hello, {$gold}");
        static const char *const plain[] = {"set", "bound", "kept", "added", "over"};
        for (size_t i = 0; i < BT_COUNT(plain); i++)
            cr_expect_str_eq(text(s, plain[i]), "{$gold}", "%s in round %d", plain[i], round);
        TELL(s, STORE, "{}");
        TELL(s, SWITCH, "'b'");
        TELL(s, RESTORE, "");
    }
    EXPECT_NOTES(s, "@b @a @b @a @b @a");
    finish(s);
}

Test(screens, braces_that_are_no_value_stay_as_they_are) {
    show *s = title("{'type': 'text', 'id': 't', 'text': '{0} {$gold} {$5} {f(x)} [b] a\\\\b: {'}");
    cr_expect_str_eq(text(s, "t"), "{0} 3 {$5} {f(x)} [b] a\\b: {");
    EXPECT_NOTES(s, "");
    finish(s);
}

Test(screens, texts_translate_with_their_values_and_plurals) {
    show *s = prepare(story, "",
                      "{'type': 'text', 'id': 't', 'text': '{$name}: {$gold}'},"
                      "{'type': 'text', 'id': 'b', 'bind': {'text': '$name'}},"
                      "{'type': 'text', 'id': 'p', 'text': "
                      "'[plural value={$gold} one=\\'a coin\\' other=\\'% coins\\'/] left'}");
    show_serve(s, "fr.csv",
               "id,text\ntext:lamp,lampe\ntext:{$name}: {$gold},{1} pour {$name}\n"
               "\"text:[plural value={$gold} one=\"\"a coin\"\" other=\"\"% coins\"\"/] left\","
               "\"Reste [plural value={0} one=\"\"un sou\"\" other=\"\"% sous\"\"/]\"");
    started(s);
    cr_expect_str_eq(text(s, "p"), "3 coins left");
    TELL(s, PREFER, "'locale', 'fr'");
    cr_expect_str_eq(text(s, "t"), "3 pour lampe");
    cr_expect_str_eq(text(s, "b"), "lampe");
    cr_expect_str_eq(text(s, "p"), "Reste 3 sous");
    SET(s, "'$gold', 1");
    cr_expect_str_eq(text(s, "p"), "Reste un sou");
    TELL(s, PREFER, "'locale', 'en'");
    cr_expect_str_eq(text(s, "t"), "lamp: 1");
    cr_expect_str_eq(text(s, "p"), "a coin left");
    finish(s);
}

Test(screens, a_failure_is_reported_once_and_its_key_keeps_its_value) {
    show *s = title("{'id': 'm', 'height': 5, 'bind': {'x': '12 / $gold', 'width': '$gold - 2', "
                    "'height': '$glod'}}");
    EXPECT_NOTES(s, "scenes/a.json: scene 'a', object 'm': height: no variable '$glod'; did you "
                    "mean '$gold'?");
    SET(s, "'$gold', 0");
    cr_expect(strstr(notes(s), "object 'm': x: must be a finite number"), "%s", s->said.at);
    cr_expect_eq(number_of(s, "m", BT_KEY_X), 4);
    cr_expect_eq(number_of(s, "m", BT_KEY_WIDTH), 0);
    cr_expect_eq(number_of(s, "m", BT_KEY_HEIGHT), 5);
    SET(s, "'$gold', 6");
    SET(s, "'$gold', 0");
    cr_expect_eq(number_of(s, "m", BT_KEY_X), 2);
    EXPECT_NOTES(s, "");
    finish(s);
}

Test(screens, an_if_guards_the_expressions_under_it) {
    show *s = title("{'if': '$gold > 0', 'children': [{'id': 'm', 'bind': {'x': '12 / $gold'}}]}");
    SET(s, "'$gold', 0");
    SET(s, "'$gold', 2");
    cr_expect_eq(number_of(s, "m", BT_KEY_X), 6);
    EXPECT_NOTES(s, "");
    finish(s);
}

Test(screens, a_value_is_never_an_action) {
    show *s = title("{'type': 'button', 'id': 'b', 'bind': {'action': '$name'}}");
    cr_expect(strstr(notes(s), "'action' cannot be bound"));
    finish(s);
}

Test(screens, a_story_that_does_not_compile_is_reported_and_the_title_shows) {
    show *s = started(prepare(START("<<set>>"), "", HUD));
    cr_expect(bt_starts_with(notes(s), "a.yarn:3:"), "%s", s->said.at);
    cr_expect(s->page.core->world->current->revealed && is_hidden(s, "buy"));
    finish(s);
}

#define FACE "{'type': 'image', 'id': 'face', 'bind': {'src': '$face + \\'.png\\''}}"

Test(screens, a_first_frame_waits_for_a_bound_picture_and_a_later_one_keeps_the_old) {
    show *s = prepare(story, "", FACE);
    show_break(s, "calm.png", &slow);
    started(s);
    pass_time(s, 900);
    cr_expect(!s->page.core->world->current->revealed);
    pass_time(s, 100);
    cr_expect(s->page.core->world->current->revealed);
    cr_expect_str_eq(picture(s, "face"), "calm.png");
    show_break(s, "cross.png", &slow);
    SET(s, "'$face', 'cross'");
    cr_expect(bt_equal(picture(s, "face"), "calm.png") && !is_hidden(s, "face"));
    pass_time(s, 1000);
    cr_expect_str_eq(picture(s, "face"), "cross.png");
    finish(s);
}

Test(screens, an_attached_scene_and_a_level_appear_whole) {
    static const char *const ways[] = {"'[AttachScene(hud)]'", "'[Level(hud)]'"};
    for (size_t i = 0; i < BT_COUNT(ways); i++) {
        show *s = title("");
        serve_scene(s, "hud", "", "{'id': 'panel'}," FACE);
        show_break(s, "calm.png", &slow);
        tell(s, BT_CALL_PERFORM, ways[i]);
        cr_expect(is_hidden(s, "panel") && is_hidden(s, "face"));
        pass_time(s, 1000);
        cr_expect(!is_hidden(s, "panel") && !is_hidden(s, "face"));
        cr_expect_str_eq(picture(s, "face"), "calm.png");
        finish(s);
    }
}

Test(screens, a_picture_under_an_if_is_fetched_once_that_is_true_and_then_shows_with_its_parent) {
    show *s = prepare(story, "",
                      "{'id': 'lamp', 'if': '$oil', 'children': [{'type': 'image', 'id': 'flame', "
                      "'src': 'flame.png'}]}");
    show_break(s, "flame.png", &slow);
    started(s);
    cr_expect_eq(s->refused, 0);
    SET(s, "'$oil', true");
    cr_expect(s->refused == 1 && is_hidden(s, "lamp"));
    pass_time(s, 1000);
    cr_expect(!is_hidden(s, "lamp") && bt_equal(picture(s, "flame"), "flame.png"));
    finish(s);
}

Test(screens, a_sound_or_a_video_under_an_if_is_fetched_once_that_is_true) {
    show *s = prepare(story, "",
                      "{'if': '$oil', 'children': [{'type': 'audio', 'src': 'hum.ogg'},"
                      "{'type': 'video', 'src': 'fire.webm', 'poster': 'fire.png'}]}");
    s->fetches = true;
    const char *fetched = notes(started(s));
    cr_expect(!strstr(fetched, "hum") && !strstr(fetched, "fire"), "%s", fetched);
    SET(s, "'$oil', true");
    fetched = notes(s);
    cr_expect(strstr(fetched, "?hum.ogg") && strstr(fetched, "?fire.webm") &&
                  strstr(fetched, "?fire.png"),
              "%s", fetched);
    finish(s);
}

Test(screens, a_sound_that_back_brings_back_does_not_replace_the_music_of_that_page) {
    show *s =
        started(prepare(START(VARIABLES "<<Play music calm.ogg>>\nOne\n<<set $oil = true>>\nTwo"),
                        "'dialogue': 'Start',",
                        "{'if': 'not $oil', 'type': 'audio', 'src': 'tense.ogg', 'channel': "
                        "'music', 'loop': true}"));
    advance(s);
    turn(s, false);
    const bt_track *track = bt_channel_track(bt_channel_named(s->page.core, "music"));
    cr_expect_str_eq(track->audio->path, "calm.ogg");
    finish(s);
}

Test(screens, a_place_is_not_taken_from_a_pan_that_a_binding_undoes) {
    show *s = started(prepare(
        START(VARIABLES
              "<<Show x x.png>>\nOne\n<<Camera 500 0 1>>\n<<Move x center duration=0>>\nTwo"),
        "'dialogue': 'Start',", "{'type': 'camera', 'bind': {'x': '$gold'}}"));
    advance(s);
    cr_expect_eq(number_of(s, "x", BT_KEY_X), 963);
    finish(s);
}

Test(screens, a_switch_does_not_wait_for_the_code_that_another_scene_lacks) {
    show *s = title("");
    show_break(s, PART, &(glue_answer){.delay = INFINITY});
    TELL(s, ATTACH, "'hud', [0, 0], true");
    glue_callf(&s->page, BT_CALL_ADD_OBJECT, ID ", {'if': '$oil'}, 0, false",
               bt_id(bt_owner(s->page.core->world->scenes.last)));
    TELL(s, SWITCH, "'b'");
    pass_time(s, 100);
    cr_expect_str_eq(s->page.core->world->current->definition->name, "b");
    cr_expect(s->page.core->world->current->revealed);
    finish(s);
}

Test(screens, with_no_story_an_if_is_an_error_and_braces_are_text) {
    show *s = prepare(story, "", "{'type': 'text', 'id': 't', 'text': '{$gold}'}, {'if': '$oil'}");
    bt_json_set(s->page.core->loader->project->json, "story", NULL);
    EXPECT_NOTES(started(s), "scenes/a.json: objects[1]: 'if' and 'bind' read a story's variables, "
                             "and the project has no 'story'; list its Yarn files there");
    cr_expect_str_eq(text(s, "t"), "{$gold}");
    finish(s);
}

Test(screens, a_nested_scene_follows_and_so_does_an_object_that_is_added_again) {
    show *s = prepare(story, "", "{'type': 'scene', 'id': 'host', 'scene': 'hud'}," HUD);
    serve_scene(s, "hud", "", "{'id': 'inner', 'bind': {'x': '$gold'}}");
    started(s);
    bt_handle meter = bt_id(find(s, "meter"));
    glue_callf(&s->page, BT_CALL_REMOVE, ID, meter);
    SET(s, "'$gold', 8");
    glue_callf(&s->page, BT_CALL_ADD, ID ", " ID, bt_id(s->page.core->world->current), meter);
    pass_time(s, 0);
    expect_hud(s, 8, false);
    cr_expect_eq(bt_tree_find(bt_owner(find(s, "host")->scenes.first), "inner")->numbers[BT_KEY_X],
                 8);
    finish(s);
}
