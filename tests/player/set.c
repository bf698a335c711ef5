/* The action Set. */
#include "show.h"

#include "action/syntax.h"
#include "object/tree.h"

#include <string.h>

#define DECLARED(body)                                                                             \
    "title: Start\n---\n<<declare $gold = 5>>\n<<declare $oil = false>>\n<<declare $name = "       \
    "\"\">>\n"                                                                                     \
    "<<declare $rich = $gold > 9>>\n<<enum Mood>>\n<<case Calm>>\n<<case Sad>>\n<<endenum>>\n"     \
    "<<declare $mood = Mood.Calm>>\n" body "\n===\ntitle: Desk\n---\nDesk {$gold}\n==="

#define BUY "[Set($gold, $gold - 2)][Set($oil, true)]"

/* Each of the scenes `a` and `b` has the button `it`. Only `b` begins the story. */
static show *shop_new(const char *source, const char *action, const char *keys) {
    show *s = show_new(source, keys);
    for (int i = 0; i < 2; i++) {
        char *scene = bt_format("{%s'objects': [{'id': 'key'}, {'type': 'button', 'id': 'new', "
                                "'action': '[NewGame(b)]'}, {'type': 'button', 'id': 'it', "
                                "'action': '%s'}]}",
                                i ? "'dialogue': 'Start', " : "", action);
        show_serve(s, i ? "scenes/b.json" : "scenes/a.json", scene);
        free(scene);
    }
    TELL(s, START, "");
    return s;
}

static show *shop(const char *source, const char *action) {
    show *s = shop_new(source, action, "");
    press(s, "new");
    notes(s);
    return s;
}

static const bt_value *value_of(const show *s, const char *name) {
    const bt_story *story = &s->page.core->director->story;
    return bt_machine_get(story->machine, bt_table_get(&story->program->variables_by_name, name));
}

static double gold(const show *s) {
    return value_of(s, "$gold")->number;
}

static void expect_read(const char *text, const char *raw, const char *last_argument) {
    bt_actions actions;
    cr_assert(bt_actions_read(text, &actions, &(bt_error){0}), "%s", text);
    cr_expect(bt_equal(actions.at->raw, raw), "%s", text);
    cr_expect_str_eq(BT_LAST(actions.at->arguments).text, last_argument);
    bt_actions_free(&actions);
}

Test(set, is_read_as_yarn_and_as_an_authors_own_always_was) {
    expect_read("[Set($a, max(1, 2))][Do]", "$a, max(1, 2)", "max(1, 2)");
    expect_read("[set( $a, \"x, y\" ) ]", " $a, \"x, y\" ", "x, y");
    expect_read("[Set($a, $a + \")]\\\"\")]", "$a, $a + \")]\\\"\"", "$a, $a + \")]\\\"\"");
    expect_read("[Set(size, 5\")][Set(other, 6\")]", NULL, "5\"");
    expect_read("[Set($a, 'x)]y')]", NULL, "x)]y");
    expect_read("[Set($a, f([g(1)]))]", NULL, "f([g(1)])");
}

Test(set, takes_any_expression_of_yarns) {
    show *s = shop(DECLARED("One"), "[Set($name, \\'a, (b)]\\' + string(max(1, $gold)))]"
                                    "[Set($gold, twice($gold))][Set($gold, twice($gold) + 1)]"
                                    "[Set($oil, $rich)][Set($mood, .Sad)]");
    press(s, "it");
    EXPECT_NOTES(s, "");
    cr_expect_str_eq(value_of(s, "$name")->text, "a, (b)]5");
    cr_expect_eq(gold(s), 21);
    cr_expect(value_of(s, "$oil")->number && value_of(s, "$mood")->number);
    show_free(s);
}

Test(set, is_one_step_for_each_press_on_any_page) {
    static const char *const sources[][3] = {
        {DECLARED("Zero\nOne\nTwo"), "One", "Zero|One"},
        {DECLARED("Zero\n-> Yes\n-> No"), "Zero[Yes,No]", "Zero"},
        {DECLARED("Zero\n<<Explore>>"), "", "Zero"},
    };
    for (size_t i = 0; i < BT_COUNT(sources); i++) {
        show *first = shop(sources[i][0], "[Hide(key, 0)]" BUY);
        advance(first);
        notes(first);
        press(first, "it");
        press(first, "it");
        EXPECT_NOTES(first, "");
        show *loaded = resume(first, sources[i][0]), *both[] = {first, loaded};
        for (int j = 0; j < 2; j++) {
            show *s = both[j];
            for (int coins = 1; coins <= 5; coins += 2) {
                cr_expect_eq(gold(s), coins);
                cr_expect_eq(value_of(s, "$oil")->number, coins < 5);
                cr_expect_eq(number_of(s, "key", BT_KEY_ENABLED), coins == 5);
                cr_expect_str_eq(view(s), sources[i][1]);
                cr_expect_str_eq(history(s), sources[i][2]);
                turn(s, false);
            }
            cr_expect_str_eq(view(s), "Zero");
            while (turn(s, true)) continue;
            cr_expect_eq(gold(s), 1);
            show_free(s);
        }
    }
}

Test(set, that_was_undone_leaves_its_line_in_the_history) {
    show *s = shop(DECLARED("One\nTwo {$gold}"), BUY);
    press(s, "it");
    turn(s, false);
    advance(s);
    cr_expect_str_eq(history(s), "One|Two 5");
    show_free(s);
}

Test(set, and_the_move_in_the_same_press_are_one_step) {
    static const char *const actions[] = {BUY "[Detour(Desk)]", "[Detour(Desk)]" BUY,
                                          BUY "[Jump(Desk)]", BUY "[Resume]"};
    for (size_t i = 0; i < BT_COUNT(actions); i++) {
        show *s = shop(DECLARED("<<Explore>>\n<<jump Desk>>"), actions[i]);
        press(s, "it");
        EXPECT_NOTES(s, "Desk 3");
        turn(s, false);
        cr_expect_eq(gold(s), 5);
        cr_expect_not(turn(s, false));
        show_free(s);
    }
}

Test(set, that_changes_nothing_is_no_step) {
    show *s = shop(DECLARED("One"), "[Set($gold, 5)]");
    press(s, "it");
    cr_expect_not(turn(s, false));
    show_free(s);
}

Test(set, rolls_the_same_after_a_step_back) {
    show *s = shop(DECLARED("One"), "[Set($gold, dice(1000000))]");
    press(s, "it");
    double first = gold(s);
    turn(s, false);
    press(s, "it");
    cr_expect_eq(gold(s), first);
    press(s, "it");
    cr_expect_neq(gold(s), first);
    show_free(s);
}

Test(set, that_fails_is_reported_with_its_button_and_changes_nothing) {
    static const char *const cases[][2] = {
        {"[Set($glod, 1)]", "$gold"},
        {"[Set($oil, 1)]", "Bool"},
        {"[Set($oil, $gold >)]", ""},
        {"[Set($rich, true)]", "$rich"},
        {"[Set($gold = 1)]", "[Set($gold, expression)]"},
        {"[Set($gold, number($name + \\'x\\'))]", "not a Number"},
        {"[Set($name, twice(1))]", "String"},
    };
    for (size_t i = 0; i < BT_COUNT(cases); i++) {
        char *action = bt_format("%s%s", BUY, cases[i][0]);
        show *s = shop(DECLARED("One\nTwo"), action);
        advance(s);
        turn(s, false);
        notes(s);
        press(s, "it");
        cr_expect(bt_starts_with(notes(s), "scenes/b.json: scene 'b', object 'it': Set: ") &&
                      strstr(s->said.at, cases[i][1]),
                  "%s: %s", action, s->said.at);
        cr_expect(gold(s) == 5 && !value_of(s, "$oil")->number);
        cr_expect(turn(s, true), "the way forward is still there");
        show_free(s);
        free(action);
    }
}

Test(set, is_made_once_by_a_double_tap_on_a_button_that_takes_its_time) {
    show *s = shop(DECLARED("One"), "[Wait(300ms)]" BUY);
    press(s, "it");
    press(s, "it");
    pass_time(s, 1000);
    cr_expect_eq(gold(s), 3);
    press(s, "it");
    pass_time(s, 1000);
    cr_expect_eq(gold(s), 1);
    show_free(s);
}

Test(set, is_autosaved) {
    show *s = shop_new(DECLARED("One"), BUY, "'autosave': true");
    press(s, "new");
    pass_time(s, 1000);
    press(s, "it");
    pass_time(s, 1000);
    TELL(s, LOAD, "'auto'");
    cr_expect_eq(gold(s), 3);
    show_free(s);
}

static bt_json *answer_and_reset(glue *page, const char *name, const bt_json *arguments) {
    (void)name, (void)arguments;
    glue_callf(page, BT_CALL_ANSWER, "8");
    glue_callf(page, BT_CALL_RESET, " ");
    return NULL;
}

Test(set, lends_no_value_to_a_game_that_begins_while_it_is_worked_out) {
    show *s = shop(DECLARED("<<set $oil = true>>\nOne"),
                   "[Set($oil, false)][Set($name, \\'x\\')][Set($gold, twice(4))]");
    s->page.function = answer_and_reset;
    press(s, "it");
    cr_expect_eq(value_of(s, "$oil")->number, 0);
    cr_expect_str_eq(value_of(s, "$name")->text, "x");
    cr_expect_eq(gold(s), 8);
    show_free(s);
}

static void (*observe_show)(glue *, const glue_message *);

static void go_back_and_press(glue *page, const glue_message *message) {
    observe_show(page, message);
    if (message->code != BT_DO_VARIABLE) return;
    page->observe = observe_show;
    glue_callf(page, BT_CALL_TURN, "false");
    glue_callf(page, BT_CALL_CLICK, ID, bt_id(bt_tree_find(page->core->world->current, "it")));
}

Test(set, gives_way_to_a_step_back_that_a_listener_has_just_made) {
    show *s = shop(DECLARED("One\nTwo"), "[Hide(key)]" BUY);
    advance(s);
    observe_show = s->page.observe;
    s->page.observe = go_back_and_press;
    TELL(s, SET_VARIABLE, "'$name', 'x'");
    pass_time(s, 1000);
    cr_expect_str_eq(view(s), "One");
    cr_expect_eq(gold(s), 5);
    show_free(s);
}

Test(set, on_a_title_screen_is_kept_by_the_next_new_game_alone) {
    show *s = shop_new(DECLARED("One {$gold}"), BUY, "'autosave': true");
    press(s, "it");
    pass_time(s, 1000);
    cr_expect_null(bt_json_get(s->page.slots, "auto"));
    press(s, "new");
    cr_expect_str_eq(view(s), "One 3");
    press(s, "it");
    press(s, "new");
    cr_expect_str_eq(view(s), "One 5");
    show_free(s);
}

Test(set, is_kept_by_a_new_game_after_a_load_in_which_no_story_had_begun) {
    show *s = shop_new(DECLARED("One {$gold}"), BUY, "");
    TELL(s, SAVE, "'early'");
    TELL(s, LOAD, "'early'");
    press(s, "it");
    press(s, "new");
    cr_expect_str_eq(view(s), "One 3");
    show_free(s);
}

Test(set, on_a_title_screen_is_undone_by_a_load) {
    show *s = shop_new(DECLARED("One {$gold}"), BUY, "");
    TELL(s, SAVE, "'early'");
    press(s, "it");
    TELL(s, LOAD, "'early'");
    press(s, "new");
    cr_expect_str_eq(view(s), "One 5");
    show_free(s);
}

Test(set, on_a_title_screen_is_kept_through_a_save) {
    show *earlier = shop_new(DECLARED("One {$gold}"), BUY, "");
    press(earlier, "it");
    show *s = resume(earlier, DECLARED("One {$gold}"));
    press(s, "new");
    cr_expect_str_eq(view(s), "One 3");
    show_free(earlier);
    show_free(s);
}

Test(set, is_kept_by_a_new_game_in_the_same_press) {
    show *s = shop(DECLARED("One {$gold}"), BUY "[Wait(1s)][NewGame(b)]");
    press(s, "it");
    pass_time(s, 2000);
    cr_expect_str_eq(view(s), "One 3");
    show_free(s);
}
