/* A built story, in which each title is a chapter. The simulator plays many more against their
 * sources. */
#include "show.h"

#include "support/building.h"

#include <math.h>
#include <string.h>

#define KEYS                                                                                       \
    "'story':['" BUILT_STORY "'],'locales':{'fr':'" BUILT_TABLE "'},'pictures':{'a':[],'b':[]}"

static const char STORY[] = "title: Start\n---\n"
                            "<<declare $to = \"Cave\">>\n"
                            "One #line:1\n"
                            "<<jump {$to}>>\n===\n"
                            "title: Cave\n---\n"
                            "Two #line:2\n"
                            "<<detour Pool>>\n"
                            "Four\n===\n"
                            "title: Pool\n---\n"
                            "Three #line:3\n===\n"
                            "title: Far\n---\n"
                            "A long way from any other line.\n===\n";
static const char TABLE[] = "id,text\nline:1,Un\nline:2,\"Deux, \"\"2\"\"\"\nline:3,=Trois\n";

static void serve(show *s, const char *source) {
    bt_json *files = build_story(source, TABLE, "twice");
    BT_JSON_EACH (file, files) bt_json_set(s->files, file->string, bt_json_copy(file));
    cJSON_Delete(files);
}

static show *open_built(const char *source) {
    show *s = show_new("", KEYS);
    serve(s, source);
    return s;
}

static show *begin_built(const char *source) {
    show *s = open_built(source);
    TELL(s, START, "");
    return s;
}

/* A fresh one, which has loaded a save of `from` and notes its fetches. */
static show *resume_built(show *from, const char *source) {
    char *save = export_save(from);
    show *s = open_built(source);
    s->fetches = true;
    import_save(s, "1", save);
    free(save);
    TELL(s, LOAD, "'1'");
    return s;
}

Test(chapters, come_as_the_story_nears_them) {
    show *s = begin_built(STORY);
    EXPECT_NOTES(s, "One");
    s->fetches = true;
    advance(s);
    EXPECT_NOTES(s, "?story.built-1.json Two ?story.built-2.json");
    advance(s);
    advance(s);
    advance(s);
    EXPECT_NOTES(s, "Three Four end");
    show_free(s);
}

Test(chapters, a_jump_waits_and_can_be_saved_or_taken_back) {
    show *s = begin_built(STORY);
    show_break(s, "story.built-1.json", &(glue_answer){.delay = INFINITY});
    advance(s);
    pass_time(s, 600);
    EXPECT_NOTES(s, "One wait:story.built-1.json(slow)");
    show *loaded = resume_built(s, STORY);
    cr_expect_str_eq(view(loaded), "Two");
    cr_expect(turn(s, false));
    EXPECT_NOTES(s, "One waited");
    show_free(loaded);
    show_free(s);
}

Test(chapters, one_that_is_damaged_ends_the_story_with_its_name) {
    show *s = begin_built(STORY);
    show_serve(s, "story.built-1.json", "{'numbers':[1,");
    advance(s);
    EXPECT_NOTES(s, "One story.built-1.json is damaged; upload the site again");
    show_free(s);
}

Test(chapters, a_load_fetches_only_those_of_its_save) {
    show *s = begin_built(STORY);
    advance(s);
    advance(s);
    show *loaded = resume_built(s, STORY);
    const char *noted = notes(loaded);
    cr_expect(strstr(noted, "built-2.json") && !strstr(noted, "built-3.json"), "%s", noted);
    cr_expect_str_eq(history(loaded), "One|Two|Three");
    cr_expect(turn(loaded, false));
    cr_expect_str_eq(view(loaded), "Two");
    show_free(loaded);
    show_free(s);
}

Test(chapters, an_old_save_follows_its_line_into_any) {
    show *s = begin_built(STORY);
    TELL(s, BEGIN, "'Far'");
    show *loaded = resume_built(s, "title: Start\n---\nOne #line:1\n===\n"
                                   "title: Far\n---\nAll new.\n===\n"
                                   "title: Farther\n---\nA long way from any other line.\n===\n");
    cr_expect_str_eq(view(loaded), "A long way from any other line.");
    show_free(loaded);
    show_free(s);
}

Test(chapters, rows_come_with_them_and_with_a_change_of_language) {
    show *s = begin_built(STORY);
    advance(s);
    TELL(s, PREFER, "'locale', 'fr'");
    advance(s);
    cr_expect_str_eq(history(s), "Un|Deux, \"2\"|=Trois");
    show_free(s);
}

Test(chapters, what_cannot_wait_is_in_the_first) {
    static const char source[] =
        "title: Start\n---\n"
        "{$twice} {has_any_content(\"Yes\")} {has_any_content(\"No\")} {visited(\"Later\")} "
        "{$mood == .Glad}\n===\n"
        "title: Later\n---\n"
        "<<enum Mood>>\n<<case Sad = \"s\">>\n<<case Glad = \"g\">>\n<<endenum>>\n"
        "<<declare $mood = Mood.Glad>>\n<<declare $n = 0.1>>\n<<declare $twice = twice($n) + "
        "0>>\n===\n"
        "title: Yes\nwhen: $n > 0\n---\nA\n===\n"
        "title: No\nwhen: $n < 0\n---\nB\n===\n";
    show *s = begin_built(source);
    EXPECT_NOTES(s, "0.2 True False False True");
    show_free(s);
}

Test(chapters, an_error_has_the_place_that_it_has_in_the_source) {
    static const char source[] = "title: Start\n---\n<<jump Next>>\n===\n"
                                 "title: Next\n---\n  Été {number(\"x\")}\n===\n";
    show *built = begin_built(source), *unbuilt = show_begin(source, "");
    char *told = bt_copy(notes(built));
    cr_expect(strstr(told, "main.yarn:7:"), "%s", told);
    cr_expect_str_eq(strchr(told, ':'), strchr(notes(unbuilt), ':'));
    free(told);
    show_free(built);
    show_free(unbuilt);
}

Test(chapters, a_function_that_no_script_defines_is_named) {
    show *s = show_new("", KEYS);
    bt_json *files = build_story("title: Start\n---\n{luck()}\n===\n", NULL, "luck");
    bt_json_set(s->files, BUILT_STORY, bt_json_copy(bt_json_get(files, BUILT_STORY)));
    TELL(s, START, "");
    cr_expect(strstr(notes(s), "no function 'luck'; call defineFunction"));
    cJSON_Delete(files);
    show_free(s);
}

Test(chapters, a_nested_scenes_node_has_its_turn_before_the_outer_one_begins) {
    show *s = open_built("title: Start\n---\n<<declare $lit = false>>\nLit: {$lit}\n===\n"
                         "title: Lamp\n---\n<<set $lit = true>>\n===\n");
    show_serve(s, "scenes/a.json",
               "{'dialogue': 'Start', 'objects': [{'type': 'scene', 'scene': 'b'}]}");
    show_serve(s, "scenes/b.json", "{'dialogue': 'Lamp'}");
    show_break(s, "story.built-1.json", &(glue_answer){.delay = INFINITY});
    TELL(s, START, "");
    pass_time(s, 600);
    cr_expect_str_eq(view(s), "");
    show_break(s, NULL, NULL);
    pass_time(s, 30000);
    cr_expect_str_eq(view(s), "True");
    show_free(s);
}

Test(chapters, a_button_goes_on_only_once_the_node_that_it_led_to_has_begun) {
    show *s = open_built("title: Start\n---\n<<declare $n = 1>>\nOne\n===\n"
                         "title: Cave\n---\nCount {$n}\n===\n");
    show_serve(s, "scenes/a.json",
               "{'dialogue': 'Start', 'objects': [{'id': 'go', 'type': 'button', "
               "'action': '[Jump(Cave)][Set($n, 2)]'}]}");
    TELL(s, START, "");
    show_break(s, "story.built-1.json", &(glue_answer){.delay = 900});
    press(s, "go");
    pass_time(s, 2000);
    cr_expect_str_eq(view(s), "Count 1");
    show_free(s);
}

Test(chapters, a_load_ends_a_scenes_wait_to_begin_its_node) {
    show *s = begin_built(STORY);
    TELL(s, SAVE, "'1'");
    show_serve(s, "scenes/b.json", "{'dialogue': 'Far'}");
    show_serve(s, "scenes/c.json",
               "{'dialogue': 'Start', 'objects': [{'type': 'scene', 'scene': 'b'}]}");
    show_break(s, "story.built-3.json", &(glue_answer){.delay = INFINITY});
    TELL(s, SWITCH, "'c'");
    cr_expect_str_eq(view(s), "");
    TELL(s, LOAD, "'1'");
    pass_time(s, 2000);
    cr_expect_str_eq(history(s), "One");
    show_free(s);
}

Test(chapters, a_later_scene_does_not_wait_for_one_that_hangs) {
    show *s = begin_built(STORY);
    show_serve(s, "scenes/b.json", "{'dialogue': 'Start'}");
    show_break(s, "story.built-1.json", &(glue_answer){.delay = INFINITY});
    advance(s);
    pass_time(s, 1000);
    TELL(s, SWITCH, "'b'");
    cr_expect_str_eq(view(s), "One");
    show_free(s);
}

Test(chapters, a_save_keeps_the_node_that_a_scene_waits_to_begin) {
    show *s = open_built(STORY);
    show_serve(s, "scenes/a.json",
               "{'dialogue': 'Start', 'objects': [{'type': 'scene', 'scene': 'b'}]}");
    show_serve(s, "scenes/b.json", "{'dialogue': 'Far'}");
    show_break(s, "story.built-3.json", &(glue_answer){.delay = INFINITY});
    TELL(s, START, "");
    TELL(s, SAVE, "'1'");
    show_break(s, NULL, NULL);
    TELL(s, LOAD, "'1'");
    pass_time(s, 30000);
    cr_expect_str_eq(view(s), "One");
    show_free(s);
}
