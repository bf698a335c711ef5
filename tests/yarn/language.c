#include "yarn/play.h"

#include "yarn/format.h"

static void expect_story(const char *source, const char *expected) {
    game *g = game_new(source);
    g->machine->saliency = BT_BEST;
    expect_rest(g, expected);
}

static void expect_refusal(const char *source, const char *expected) {
    bt_sources sources = {0};
    bt_error error = {0};
    bt_sources_add(&sources, "a.yarn", (const uint8_t *)source, strlen(source));
    cr_assert_null(bt_compile(&sources, NULL, NULL, &error));
    cr_expect_str_eq(error.message, expected);
    bt_error_clear(&error);
    bt_sources_free(&sources);
}

#define FLAGS "<<declare $a = false>>\n<<declare $b = true>>\n"
#define WHEN(condition, line) "title: Group\nwhen: " condition "\n---\n" line "\n===\n"

Test(language, not_adds_nothing_to_the_complexity_of_a_condition) {
    expect_story(START(FLAGS "<<jump Group>>") WHEN("not $a", "One") WHEN("$b and $b", "Two"),
                 "Two end");
    expect_story(START(FLAGS "=> One <<if !!!$a>>\n=> Two <<if $a xor $b>>"), "Two end");
    expect_story(START(FLAGS "=> One <<if $b>>\n=> Also one <<if not $a>>"), "One end");
    expect_story(START(FLAGS "=> Two <<once if not $a>>\n=> Three <<if $a or $a or $b>>"),
                 "Three end");
}

Test(language, a_statement_may_follow_a_command_on_its_line) {
    expect_story(START("<<wait 1>> Mira: Hello #tag\nBye"), "<wait 1> Mira|Hello Bye end");
    expect_story(START("<<a>><<b>> // note\n<<c>> #tag"), "<a> <b> <c> end");
    expect_story(START("<<declare $n = 1>> <<set $n += 1>> Now {$n}"), "Now 2 end");
    expect_story(START("<<if false>> No\n<<else>> Yes\n<<endif>> After"), "Yes After end");
    expect_story(START("<<if true>><<a>><<else>><<b>><<endif>>"), "<a> end");
    expect_story(START("=> One <<if false>>\n    <<a>> Inside\nOutside"), "Outside end");
    expect_story(START("<<detour B>> Back") NODE("B", "<<return>> Never"), "Back end");
}

Test(language, what_follows_a_command_has_its_errors_in_place) {
    expect_refusal(START("<<a>> <<jump Nowhere>>"),
                   "a.yarn:3:14: no node 'Nowhere'; add one with that title");
    expect_refusal(START("<<a>>>"),
                   "a.yarn:3:6: one > too many; remove it, or write \\> to show it");
    expect_refusal(START("Hello <<wait 1>>"),
                   "a.yarn:3:7: this cannot share the line; move it to a line of its own");
}

Test(language, text_converts_as_in_yarn_spinner) {
    expect_story(START("{number(\"1e3\")} {number(\" -2.5E-2 \")} {number(\"+1,000.5\")} "
                       "{number(\".5\")} {number(\"5.\")} {number(\"-Infinity\")} "
                       "{bool(\" TRUE \")}"),
                 "1000 -0.025 1000.5 0.5 5 -Infinity True end");
    static const char *const wrong[] = {"", ".", "1e", "e3", "--1", ",1", "1.0,0", "1 2", "0x10"};
    for (size_t i = 0; i < BT_COUNT(wrong); i++) {
        char *source = bt_format(START("{number(\"%s\")}"), wrong[i]);
        game *g = game_new(source);
        cr_expect(strstr(next(g), "is not a Number"), "'%s' was read", wrong[i]);
        game_free(g);
        free(source);
    }
}

static void expect_format(const char *pattern, bt_value value, const char *expected) {
    bt_text text = {0};
    bt_error error = {0};
    const char *found = bt_format_value(&text, pattern, &value, &error) ? text.at : error.message;
    cr_expect_str_eq(found, expected, "%s gave '%s', not '%s'", pattern, found, expected);
    BT_FREE(text);
    bt_error_clear(&error);
    bt_value_clear(&value);
}

Test(format, a_number_takes_the_standard_formats) {
    expect_format("{0:N0} {0:N} {0:n1} {0:F} {0:F0} {0:C} {0:D9}", bt_number(-1234567.891),
                  "-1,234,568 -1,234,567.89 -1,234,567.9 -1234567.89 -1234568 -$1,234,567.89 "
                  "-001234568");
    expect_format("{0:E} {0:e2} {0:G} {0:G2} {0:R}", bt_number(1052.5),
                  "1.052500E+003 1.05e+003 1052.5 1.1E+03 1052.5");
    expect_format("{0:P} {0:P0} {0:F2} {0:F12}", bt_number(0.125),
                  "12.50% 13% 0.13 0.125000000000");
    expect_format("{0:X} {0:x4} {0:D}", bt_number(255), "FF 00ff 255");
    expect_format("{0:N2} {0:E1} {0:G}", bt_number(999.999), "1,000.00 1.0E+003 999.999");
    expect_format("{0:F1} {0:G}", bt_number(-0.00001), "0.0 -1E-05");
    expect_format("{0:N0} {0:E1} {0:P0} {0:G}", bt_number(0), "0 0.0E+000 0% 0");
    expect_format("{0:E2} {0:F0}", bt_number(5e-324), "4.94E-324 0");
    expect_format("{0:E2}", bt_number(1.7e308), "1.70E+308");
    expect_story(START("{format(\"{0:N0} and {0:0.00}\", 2.675 * 1000)}"), "2,675 and 2675.00 end");
}

Test(format, a_number_takes_the_custom_formats) {
    expect_format("{0:0.00} {0:000} {0:#.####} {0:0.0##} {0:.0}", bt_number(2.675),
                  "2.68 003 2.675 2.675 2.7");
    expect_format("{0:#.##} {0:0%} {0:#} {0:0.#} {0:#.00}", bt_number(0.04), ".04 4%  0 .04");
    expect_format("{0:#,##0.00} {0:#,0,K} {0:0.0,,} {0:0,,.0M}", bt_number(1234567),
                  "1,234,567.00 1,235K 1234567.0 1.2M");
    expect_format("{0:(###) ##-##} {0:0.0E+00} {0:00e0}", bt_number(1234567),
                  "(123) 45-67 1.2E+06 12e5");
    expect_format("{0:\\#0 'of 10;' 円} {0:00:00} {0:###}", bt_number(7), "#7 of 10; 円 00:07 7");
    const char *sections = "{0:+0;-0;none} {0:0.0;(0.0)} {0:$0;;nil}";
    expect_format(sections, bt_number(3), "+3 3.0 $3");
    expect_format(sections, bt_number(-3), "-3 (3.0) -$3");
    expect_format(sections, bt_number(-0.01), "none 0.0 nil");
}

Test(format, any_value_is_aligned_and_braces_are_escaped) {
    expect_format("[{0,5}] [{0,-5:F1}] [{0, 1:N1}]", bt_number(7), "[    7] [7.0  ] [7.0]");
    expect_format("[{0,3:N2}] {{0}} {{{0}}} {a}", bt_string("森"), "[  森] {0} {森} {a}");
    expect_format("{0,5}", bt_bool(true), " True");
}

Test(format, an_item_that_cannot_be_filled_is_an_error) {
    static const char *const wrong[] = {"{1}", "{0:Z}", "{0,}", "{0:F1000}", "{0,9999999}", "{0:N"};
    for (size_t i = 0; i < BT_COUNT(wrong); i++) {
        char *message = bt_format(
            "format() cannot fill '%s'; write one like {0}, {0:N2}, {0:0.00} or {0,8}", wrong[i]);
        expect_format(wrong[i], bt_number(1), message);
        free(message);
    }
}

Test(language, text_changes_case_letter_for_letter) {
    game *g = game_new(START("{upper(\"aéÿłșơạ σςά яёї 森😀1\")}\n{lower(\"AÉŸŁȘƠẠ ΣΆ ЯЁЇ ×\")}\n"
                             "{capitalize(\"élan McCoy\")}{capitalize(\"\")} {length(\"é森😀\")}"));
    cr_expect_str_eq(next(g), "AÉŸŁȘƠẠ ΣΣΆ ЯЁЇ 森😀1");
    cr_expect_str_eq(next(g), "aéÿłșơạ σά яёї ×");
    cr_expect_str_eq(next(g), "Élan McCoy 3");
    game_free(g);
}
