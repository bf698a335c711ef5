/* What the inventions of brute.c leave out, and where the tester cannot be exact. */
#include "game.h"
#include "tester/tester.h"

#include <criterion/criterion.h>
#include <string.h>

#define NODE(title, body) "title: " title "\n---\n" body "\n===\n"

enum { MOST_FILES = 8 };

static const char *project[2 * MOST_FILES + 1];
static bt_json *report;
static bt_arena arena;

static void finish(void) {
    cJSON_Delete(report);
    bt_arena_free(&arena);
}

TestSuite(tester, .fini = finish);

/* In JSON, ' stands for ". The first file of a path stands. */
static void add(const char *path, const char *text) {
    const char **file = project;
    while (*file && !bt_equal(*file, path)) file += 2;
    if (*file) return;
    char *copy = bt_arena_text(&arena, text);
    for (char *at = copy; !bt_ends_with(path, ".yarn") && (at = strchr(at, '\''));) *at = '"';
    file[0] = path;
    file[1] = copy;
}

static void run_after(double seconds, const char *yarn) {
    add("project.json", "{'start': 'a', 'story': ['main.yarn']}");
    add("scenes/a.json", "{'dialogue': 'Start'}");
    add("main.yarn", yarn);
    report = test_project(project, seconds, NULL);
}

static void run(const char *yarn) {
    run_after(0, yarn);
}

/* Each finding as "line severity: first words [path]", then each doubt, then the coverage. */
static void expect(const char *wanted) {
    bt_text text = {0};
    BT_JSON_EACH (finding, bt_json_get(report, "findings")) {
        const char *message = bt_json_text(finding, "message");
        bt_text_format(&text, "%u %s: %.*s [", (unsigned)bt_json_number(finding, "line", 0),
                       bt_json_text(finding, "severity"), (int)strcspn(message, ";:,"), message);
        BT_JSON_EACH (step, bt_json_get(finding, "path"))
            bt_text_format(&text, "%s%s", step->valuestring, step->next ? " > " : "");
        bt_text_format(&text, "] | ");
    }
    BT_JSON_EACH (doubt, bt_json_get(report, "doubts")) {
        const char *message = bt_json_text(doubt, "message");
        bt_text_format(&text, "? %.*s | ", (int)strcspn(message, ","), message);
    }
    const bt_json *lines = bt_json_get(report, "lines");
    bt_text_format(&text, "%u of %u", (unsigned)bt_json_number(lines, "reached", 0),
                   (unsigned)bt_json_number(lines, "total", 0));
    cr_expect_str_eq(text.at, wanted, "got: %s", text.at);
    cr_expect_eq(bt_json_flag(report, "exhaustive", false), !strstr(wanted, "? "));
    BT_FREE(text);
}

static const bt_json *first(const char *list) {
    return bt_json_first(bt_json_get(report, list));
}

static void expect_error_on_replay(void) {
    game replay;
    game_replay(&replay, project, first("findings"));
    uint32_t line = (uint32_t)bt_json_number(first("findings"), "line", 0);
    cr_expect(game_had(&replay, (event){ERRED, line}));
    game_close(&replay);
}

/* Merging. */

Test(tester, thirty_flags_that_all_matter_at_once_are_not_tried_one_by_one) {
    bt_text yarn = {0};
    bt_text_format(&yarn, "title: Start\n---\n");
    for (unsigned i = 0; i < 30; i++)
        bt_text_format(&yarn, "<<declare $f%u = false>>\n-> a\n  <<set $f%u = true>>\n-> b\nOn\n",
                       i, i);
    for (unsigned i = 0; i < 30; i++)
        bt_text_format(&yarn, "<<if not $f%u>>\n<<set $lacks = true>>\n<<endif>>\n", i);
    bt_text_format(&yarn, "All <<if not $lacks");
    for (unsigned i = 0; i < 30; i++) bt_text_format(&yarn, " and $f%u", i);
    bt_text_format(&yarn, ">>\nNever <<if not $lacks and not $f7>>\n===\n");
    run(yarn.at);
    expect("244 warning: no play reaches this line [] | 91 of 92");
    BT_FREE(yarn);
}

Test(tester, a_hub_of_twenty_topics_is_not_tried_in_every_order) {
    bt_text yarn = {0};
    bt_text_format(&yarn, "title: Start\n---\n");
    for (unsigned i = 0; i < 20; i++) bt_text_format(&yarn, "-> x <<once>>\n  <<jump Start>>\n");
    bt_text_format(&yarn, "Done\n===\n");
    run(yarn.at);
    cr_expect(bt_json_flag(report, "exhaustive", false));
    cr_expect_eq(cJSON_GetArraySize(bt_json_get(first("endings"), "path")), 20);
    BT_FREE(yarn);
}

Test(tester, a_counter_that_is_only_shown_needs_no_bound) {
    run(NODE("Start", "<<set $n += 1>>\nDay [b]{$n}[/b]\n-> Again\n  <<jump Start>>\n-> Stop"));
    expect("3 of 3");
}

Test(tester, a_counter_that_is_written_before_it_is_next_read_needs_no_bound) {
    run(NODE("Start", "<<set $n += 1>>\n-> Again\n  <<jump Start>>\n-> Stop\n"
                      "<<set $n = 1>>\nNever <<if $n > 1>>"));
    expect("8 warning: no play reaches this line [] | 2 of 3");
}

Test(tester, a_conversation_may_go_round_by_a_last_detour) {
    run(NODE("Start", "<<detour Ask>>\nAsked <<if visited(\"Ask\")>>")
            NODE("Ask", "-> More\n-> Enough\n  <<return>>\n<<detour Ask>>"));
    expect("3 of 3");
}

Test(tester, what_is_persistent_opens_a_second_game_and_the_title_sets_up_the_first) {
    add("project.json", "{'start': 'title', 'end': 'title', 'story': ['main.yarn'], "
                        "'persistent': ['$won']}");
    add("scenes/title.json",
        "{'objects': [{'type': 'button', 'text': 'Hard', 'action': '[Set($hard, true)]'},"
        "{'type': 'button', 'alt': 'Begin', 'action': '[NewGame(a)]'},"
        "{'type': 'button', 'text': 'Continue', 'action': '[Continue]'}]}");
    run(NODE("Start", "<<declare $won = false>>\n<<declare $hard = false>>\nHello\n"
                      "<<if $won and $hard>>\n<<Move ghost 1 1>>\n<<endif>>\n"
                      "Stale <<if $old>>\n<<set $won = true>>\n<<set $old = true>>"));
    expect(
        "7 error: Move [Begin > Hard > Begin] | 9 warning: no play reaches this line [] | 1 of 2");
}

Test(tester, starting_again_keeps_what_is_persistent_and_is_no_way_out) {
    add("project.json", "{'start': 'a', 'story': ['main.yarn'], 'persistent': ['$lost']}");
    run(NODE("Start", "<<declare $lost = false>>\n<<if $lost>>\n<<Move ghost 1 1>>\n<<endif>>\n"
                      "-> Home\n-> Maze\n  <<jump Maze>>")
            NODE("Maze", "<<set $lost = true>>\n-> Left\n<<jump Maze>>"));
    expect("5 error: Move [Maze > (start again)] | 14 error: no way out [Maze] | 3 of 3");
    cr_expect(bt_json_flag(bt_json_get(first("findings"), "at")->child->next, "restart", false));
}

Test(tester, the_buttons_of_a_page_of_the_menu_are_pressed) {
    add("project.json", "{'start': 'a', 'story': ['main.yarn'], "
                        "'menu': [{'title': 'Bag', 'scene': 'bag'}]}");
    add("scenes/bag.json",
        "{'objects': [{'type': 'button', 'text': 'Eat', 'action': '[Set($fed, true)]'}]}");
    run(NODE("Start", "<<declare $fed = false>>\nHello\nFed <<if $fed>>"));
    expect("2 of 2");
}

/* Findings. */

Test(tester, a_picture_that_is_worked_out_and_missing_is_an_error) {
    add("good.png", "");
    run(NODE("Start", "<<declare $p = \"good\">>\n-> Keep\n-> Change\n  <<set $p = \"bad\">>\n"
                      "<<Show x {$p}.png>>\nSee"));
    cr_assert_eq(cJSON_GetArraySize(bt_json_get(report, "findings")), 1);
    cr_expect(strstr(bt_json_text(first("findings"), "message"), "bad.png"));
    cr_expect_eq(bt_json_number(first("findings"), "line", 0), 7);
    cr_expect_str_eq(bt_json_get(first("findings"), "path")->child->valuestring, "Change");
}

Test(tester, a_picture_that_is_fetched_ahead_is_missed_once_and_where_it_is_named) {
    run(NODE("Start", "Hello\n-> A\n-> B\n  <<Show x bad.png>>\n  <<Wait 1s>>\nSee"));
    expect("6 error: bad.png [B] | 4 of 4");
}

Test(tester, a_buttons_error_is_placed_at_its_action) {
    add("scenes/a.json", "{'dialogue': 'Start', 'objects': [\n{'type': 'button', 'id': 'door',\n"
                         "'action': '[Hide(ghost)][Resume]'},\n"
                         "{'type': 'button', 'action': '[Resume]'}]}");
    run(NODE("Start", "<<Explore>>\nOut"));
    cr_expect_str_eq(bt_json_text(first("findings"), "file"), "scenes/a.json");
    expect("3 error: scene 'a' [door] | 1 of 1");
}

Test(tester, a_loop_with_no_line_is_an_error) {
    run(NODE("Start", "-> Spin\n  <<jump Spin>>\n-> Leave")
            NODE("Spin", "<<Wait 1s>>\n<<jump Spin>>"));
    expect("9 error: no way out [Spin] | 2 of 2");
}

Test(tester, lines_that_go_on_by_themselves_for_ever_are_a_trap) {
    run(NODE("Start", "Round[Next]\n<<jump Start>>"));
    expect("3 error: no way out [] | 1 of 1");
}

Test(tester, scenes_that_lead_to_each_other_for_ever_are_a_trap) {
    add("scenes/b.json", "{'dialogue': 'Other'}");
    run(NODE("Start", "Here\n<<SwitchScene b>>") NODE("Other", "There\n<<SwitchScene a>>"));
    cr_expect(bt_starts_with(bt_json_text(first("findings"), "message"), "no way out"));
}

Test(tester, an_ending_tells_how_long_it_is_to_read) {
    run(NODE("Start",
             "Mira: One two three.\n-> Long\n  Four five.\n-> Short\n  <<stop>>\n灯りが消える"));
    cr_expect_eq(bt_json_number(first("endings"), "words", 0), 3 + 2 + 3);
    cr_expect_eq(bt_json_number(first("endings")->next, "words", 0), 3);
    cr_expect_eq(bt_json_number(first("endings")->next, "seconds", 0), 1);
}

/* Chance. */

Test(tester, each_line_of_a_group_is_tried_and_a_seed_leads_to_the_one_that_fails) {
    run(NODE("Start",
             "<<call random()>>\n=> A\n=> B\n=> C\nThen\n=> D\n=> E\n"
             "  <<if random_range(3, 40) == 17>>\n  <<Move ghost 1 1>>\n  <<endif>>\n=> F"));
    expect("11 error: Move [] | 7 of 7");
    expect_error_on_replay();
}

Test(tester, a_draw_with_many_outcomes_is_sampled) {
    run(NODE("Start", "Often <<if random() < 0.5>>\nNever <<if random() > 2>>"));
    expect("? random() has too many outcomes here to try them all | "
           "? random() has too many outcomes here to try them all | 1 of 2");
}

/* Doubts. */

Test(tester, an_answer_that_is_only_shown_leaves_it_exact) {
    run(NODE("Start", "<<declare $name = \"Aki\">>\n<<Ask $name>>\nHello, {$name}"));
    expect("1 of 1");
}

Test(tester, no_answer_is_empty_and_a_node_of_declarations_is_no_ending) {
    run(NODE("Start", "<<Ask $name>>\nShy? <<if $name == \"\">>\nHello")
            NODE("Variables", "<<declare $name = \"\">>"));
    expect("? a player can give $name any value here | 1 of 2");
}

Test(tester, an_answer_that_decides_is_guessed_and_a_password_is_no_trap) {
    run(NODE("Start", "<<declare $word = \"\">>\n<<Ask $word>>\n<<if $word == \"oak\">>\n"
                      "<<Move ghost 1 1>>\n<<endif>>\nOpen <<if $word + \"!\" == \"elm!\">>\n"
                      "Again\n<<jump Start>>"));
    expect("6 error: Move [] | ? a player can give $word any value here | 1 of 2");
    expect_error_on_replay();
}

Test(tester, what_follows_from_a_guess_at_a_function_is_no_error) {
    add("page.js", "{'words': ['luck', 'Glow'], 'strings': ['luck', 'Glow'], 'calls': ["
                   "{'callee': 'defineFunction', 'argument': 'luck'}, {'callee': 'defineAction', "
                   "'argument': 'Glow'}]}");
    run(NODE("Start",
             "<<Glow>>\n<<if luck() > 9>>\n<<Move ghost 1 1>>\n<<endif>>\nNo <<if false>>"));
    expect("5 warning: Move [] | ? the action Glow does not run here | "
           "? what luck() gives is not known here | 0 of 1");
}

Test(tester, a_counter_with_no_bound_proves_nothing_unreachable) {
    run(NODE("Start",
             "<<declare $n = 0>>\n<<set $n += 1>>\nFar <<if $n == 50>>\nNever <<if $n < 0>>\n"
             "-> Again\n  <<jump Start>>\n-> Stop"));
    expect("? $n takes too many values to try | 3 of 4");
    cr_expect_eq(bt_json_number(first("gaps"), "line", 0), 6);
}

Test(tester, with_no_time_left_a_sample_finds_what_it_can) {
    run_after(BT_SEARCH_SECONDS,
              NODE("Start", "-> A\n-> B\n  <<if dice(3) == 2>>\n  <<Move ghost 1 1>>\n  <<endif>>\n"
                            "Never <<if false>>"));
    expect("6 error: Move [B] | ? the search ran out of time after 0 decisions | 2 of 3");
    expect_error_on_replay();
}
