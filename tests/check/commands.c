/* Slips in Yarn's own commands, and in the names of variables and nodes. */
#include "findings.h"

Test(keywords, one_closing_sign_is_blamed_and_nothing_that_follows_from_it) {
    FINDS(SAMPLE(START(
              "<<declare $oil = 3>>\n<<set $oil -= 1>\n<<if $oil > 1> // low\nHi\n<<endif> >\n"
              "-> Go <<if $oil > 0> #line:a\n<<Shake>")),
          "4:16: error: one > does not close a command; write >>", "5:14: error: one >",
          "7:8: error: one >", "8:20: error: one >", "9:8: error: one >");
    IS_QUIET(SAMPLE(START("A \\<\\< b > // <<set $a = 1>\n{\"<<\"} a >")));
}

Test(keywords, a_capital_or_a_misspelling_is_blamed_and_not_its_block) {
    FINDS(SAMPLE(START(
              "<<Declare $oil = 3>>\n<<Set $oil to 1>>\n<<If $oil > 1>>\nA\n<<elif $oil > 0>>\n"
              "B\n<<end if>>\n<<jmup Start>>\n<<Stop>>")),
          "3:3: error: Yarn does not know 'Declare' with a capital; write <<declare>>",
          "4:3: error: Yarn does not know 'Set' with a capital; write <<set>> in lower case",
          "5:3: error: Yarn does not know 'If'",
          "7:3: error: unknown command 'elif'; did you mean <<elseif>>?",
          "9:3: error: unknown command 'end if'; did you mean <<endif>>?",
          "10:3: error: unknown command 'jmup'; did you mean <<jump>>?",
          "11:3: error: Yarn does not know 'Stop'");
}

Test(keywords, an_action_may_have_a_name_like_one) {
    IS_QUIET(SAMPLE(START("<<Call Tom>>\n<<Stop music>>\nHi\n<<Jump Start>>"),
                    .script = "{'calls': [{'callee': 'defineAction', 'argument': 'Call'}]}"));
    FINDS(SAMPLE(START("<<fall>>")), "3:3: error: unknown action 'fall'");
}

Test(variables, one_that_has_no_value_is_offered_the_likely_name) {
    FINDS(SAMPLE(START("<<set $cake to true>>\n<<if $ckae or $lamp>>\nA\n<<endif>>")),
          "4:6: warning: nothing gives '$ckae' a value; did you mean '$cake'?",
          "4:15: warning: nothing gives '$lamp' a value; <<declare>> it");
}

Test(variables, one_that_is_set_beside_a_like_one_is_offered_that) {
    FINDS(SAMPLE(START("<<declare $oil = 3>>\n<<declare $cake = false>>\n<<set $oli -= 1>>\n"
                       "<<set $Cake to true>>\n<<set $caek to true>>\n{$caek}")),
          "5:7: warning: '$oli' is set and never read; did you mean '$oil'?",
          "6:7: warning: '$Cake' is set and never read; did you mean '$cake'?",
          "7:7: warning: '$caek' is never declared; did you mean '$cake'?");
}

Test(variables, relatives_and_those_that_are_used_elsewhere_are_left_alone) {
    IS_QUIET(
        SAMPLE(START("<<declare $key1 = true>>\n<<declare $route_a = 1>>\n<<declare $coin = 1>>\n"
                     "<<set $key2 to true>>\n<<set $route_b to 1>>\n<<set $coins += 1>>\n"
                     "<<set $trust += 1>>\n{$trust}\n<<Ask $name>>\n{$name + \"\"}")));
    IS_QUIET(SAMPLE(START("{$lamp + 1} {$rope + 1}"), .script = "{'words': ['$lamp']}",
                    .files = {"scenes/b.json", "{'objects': [{'type': 'button', 'text': 'A', "
                                               "'action': '[Set($rope, 1)]'}]}"}));
}

Test(nodes, a_visit_to_one_that_is_not_there_is_a_warning) {
    FINDS(SAMPLE(START("{visited(\"Strat\")} {visited_count(\"Start\")}")),
          "3:10: warning: no node 'Strat', so it is never visited; did you mean 'Start'?");
}

Test(story_files, what_is_in_one_that_is_not_listed_names_that_file) {
    const char *other = NODE("Cave", "<<declare $torch = 1>>");
    FINDS(SAMPLE(START("{$torch}\n<<jump Cave>>"), .files = {"more/cave.yarn", other}),
          "3:2: error: nothing tells the type of '$torch'; it is in more/cave.yarn, so add that",
          "4:8: error: no node 'Cave'; it is in more/cave.yarn, so add that file to the project's");
    FINDS(SAMPLE(START("[Jump(Cave)]"), .files = {"cave.yarn", other}),
          "3:7: error: no node 'Cave'; it is in cave.yarn");
}

Test(story_files, a_folder_stands_for_each_one_under_it_once) {
    static const char *const ways[] = {"'story'",
                                       "['story/']",
                                       "['./story']",
                                       "['.']",
                                       "['story/b/c.yarn', 'story']",
                                       "['story', 'story/a.yarn']"};
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++)
        FINDS(SAMPLE(.story = ways[i],
                     .files = {"story/a.yarn", START("<<jump Cave>>"), "story/b/c.yarn",
                               NODE("Cave", "<<Nope>>"), "story/fr.csv", "id"}),
              "story/b/c.yarn:3:3: error: unknown action 'Nope'");
    FINDS(SAMPLE(.story = "['tale']", .files = {"tales/a.yarn", START("Hi")}),
          "project.json:1:26: error: no .yarn file is in 'tale'");
}

Test(keywords, a_habit_from_python_is_given_its_yarn) {
    FINDS(
        SAMPLE(
            START(
                "<<set $met = True>>\n<<set $oil = 1>>\n<<set $oil++>>\n# to do\nSo {i}tired{/i}\n"
                "<<Show mira calm at left with fade>>"),
            MIRA),
        "3:14: error: write true in lower case", "5:11: error: Yarn has no ++",
        "6:1: error: # begins a tag", "7:4: error: markup is in square brackets",
        "8:18: error: a place follows", "8:26: error: a transition follows");
    IS_QUIET(SAMPLE(
        START("<<set $a = \"so True ++\">>\nLook at it with care, True, {$a} \\{i\\} // {b}")));
}

Test(options, an_empty_line_that_splits_a_choice_is_named) {
    FINDS(SAMPLE(START("-> Left\n    A\n\n-> Right\n    <i>B</i>")),
          "6:1: warning: an empty line makes the option above a choice of its own",
          "7:9: warning: HTML");
    IS_QUIET(SAMPLE(START("-> A\n-> B\n    -> C\n\n-> D\nThen\n-> E")));
}
