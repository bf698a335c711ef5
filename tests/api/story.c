/* Uses the public header alone, as a program would. */
#include <butai/story.h>

#include <criterion/criterion.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#define NODE(title, body) "title: " title "\n---\n" body "\n===\n"
#define START(body) NODE("Start", body)
#define OK(call) cr_assert_eq(call, BUTAI_OK)

static void add(butai_story *story, const char *file, const char *yarn) {
    butai_story_add_source(story, file, yarn, strlen(yarn));
}

static butai_story *begin(butai_story *story, const char *yarn) {
    add(story, "a.yarn", yarn);
    cr_assert_eq(butai_story_compile(story), BUTAI_OK, "%s", butai_story_error(story)->message);
    OK(butai_story_start(story, "Start"));
    return story;
}

static butai_story *started(const char *yarn) {
    return begin(butai_story_new(1), yarn);
}

static const butai_step *step_of(butai_story *story, butai_step_kind kind) {
    const butai_step *step = butai_story_next(story);
    cr_assert(step, "%s", butai_story_error(story)->message);
    cr_assert_eq(step->kind, kind);
    return step;
}

static void expect_line(butai_story *story, const char *expected) {
    const char *text = step_of(story, BUTAI_STEP_LINE)->line->text;
    cr_expect_str_eq(text, expected, "'%s', not '%s'", text, expected);
}

static void expect_error(const butai_story *story, butai_code code, const char *message) {
    cr_expect_eq(butai_story_error(story)->code, code);
    cr_expect_str_eq(butai_story_error(story)->message, message, "%s",
                     butai_story_error(story)->message);
}

static butai_value get(butai_story *story, const char *name) {
    butai_value value = {0};
    OK(butai_story_get(story, name, &value));
    return value;
}

static butai_code load(butai_story *story, const char *json, const butai_error **warning) {
    return butai_story_load(story, json, strlen(json), warning);
}

Test(story, a_line_has_its_speaker_tags_markup_and_actions) {
    butai_story *story = started(START(
        "Mira: é [wave size=2 on=true by=\"x\"]森[/wave][Show(a, \"b c\")]! #sad #line:a\n-> Go"));
    const butai_line *line = step_of(story, BUTAI_STEP_LINE)->line;
    cr_expect_str_eq(line->id, "line:a");
    cr_expect_str_eq(line->speaker, "Mira");
    cr_expect_str_eq(line->text, "é 森!");
    cr_expect(line->enabled && !line->warning);
    cr_assert(line->tag_count == 2 && line->markup_count == 1 && line->action_count == 1);
    cr_expect_str_eq(line->tags[0], "sad");
    cr_expect_str_eq(line->tags[1], "lastline");

    const butai_markup *wave = line->markup[0];
    cr_expect_str_eq(wave->name, "wave");
    cr_assert(wave->position == 3 && wave->length == 3 && wave->property_count == 3);
    cr_expect_str_eq(wave->properties[0]->name, "size");
    cr_expect_eq(wave->properties[0]->value.number, 2);
    cr_expect(wave->properties[1]->value.flag);
    cr_expect_str_eq(wave->properties[2]->value.string, "x");

    const butai_action *show = line->actions[0];
    cr_expect_str_eq(show->name, "Show");
    cr_assert(show->position == 6 && show->argument_count == 2);
    cr_expect_str_eq(show->arguments[1], "b c");
    butai_story_free(story);
}

Test(story, a_command_comes_whole_and_in_words_and_bad_markup_warns) {
    butai_story *story = started(START("<<wait {1 + 1} ease=in>>\n<<say \"open>>\nA [Show(a"));
    const butai_step *step = step_of(story, BUTAI_STEP_COMMAND);
    cr_expect_str_eq(step->command, "wait 2 ease=in");
    cr_expect_str_eq(step->action->name, "wait");
    cr_assert_eq(step->action->argument_count, 2);
    cr_expect_str_eq(step->action->arguments[1], "ease=in");
    step = step_of(story, BUTAI_STEP_COMMAND);
    cr_expect_str_eq(step->command, "say \"open");
    cr_expect_null(step->action);
    const butai_line *line = step_of(story, BUTAI_STEP_LINE)->line;
    cr_expect_str_eq(line->text, "A [Show(a");
    cr_expect(line->warning && line->warning->line == 5);
    step_of(story, BUTAI_STEP_END);
    butai_story_free(story);
}

Test(story, options_wait_for_an_enabled_choice) {
    butai_story *story = started(START("-> No <<if false>>\n-> Yes\n    Chosen"));
    cr_expect_eq(butai_story_choose(story, 1), BUTAI_STATE);
    step_of(story, BUTAI_STEP_OPTIONS);
    cr_expect_eq(butai_story_choose(story, 0), BUTAI_INVALID);
    cr_expect_eq(butai_story_choose(story, SIZE_MAX / 2 + 2), BUTAI_INVALID);
    const butai_step *step = step_of(story, BUTAI_STEP_OPTIONS);
    cr_assert_eq(step->option_count, 2);
    OK(butai_story_choose(story, 1));
    cr_expect(!step->options[0]->enabled && step->options[1]->enabled);
    cr_expect_str_eq(step->options[1]->text, "Yes");
    cr_expect_eq(butai_story_current(story)->kind, BUTAI_STEP_END);
    expect_line(story, "Chosen");
    butai_story_free(story);
}

Test(story, a_failed_compile_lists_its_errors_and_can_be_tried_again) {
    butai_story *story = butai_story_new(1);
    expect_error(story, BUTAI_OK, "");
    add(story, "b.yarn", "title: B\n---\ncaf\xE9\n===");
    add(story, "a.yarn", START("<<jump Stat>>"));
    cr_expect_eq(butai_story_compile(story), BUTAI_INVALID);
    const butai_error *first = butai_story_diagnostic(story, 0);
    cr_expect_str_eq(first->file, "a.yarn");
    cr_expect(first->line == 3 && first->column == 8);
    cr_expect_str_eq(first->reason, "no node 'Stat'; did you mean 'Start'?");
    cr_expect_str_eq(butai_story_diagnostic(story, 1)->message,
                     "b.yarn:3:4: not UTF-8; save the file as UTF-8");
    cr_expect_null(butai_story_diagnostic(story, 2));

    begin(story, START("Mended"));
    cr_expect_null(butai_story_diagnostic(story, 0));
    cr_expect_eq(butai_story_start(story, "Nowhere"), BUTAI_NOT_FOUND);
    cr_expect_str_eq(butai_code_name(butai_story_error(story)->code), "not-found");
    expect_line(story, "Mended");
    butai_story_free(story);
}

static void expect_unmovable(butai_story *story) {
    cr_expect_eq(butai_story_start(story, "Start"), BUTAI_STATE);
    cr_expect_eq(butai_story_choose(story, 0), BUTAI_STATE);
    cr_expect_eq(butai_story_reset(story, 0), BUTAI_STATE);
    cr_expect_eq(load(story, "{}", NULL), BUTAI_STATE);
    cr_expect(!butai_story_next(story) && !butai_story_current(story) && !butai_story_save(story));
    cr_expect_eq(butai_story_error(story)->code, BUTAI_STATE);
}

Test(story, nothing_plays_before_it_has_compiled) {
    butai_story *story = butai_story_new(1);
    butai_value value = butai_number(1);
    expect_unmovable(story);
    cr_expect_eq(butai_story_get(story, "$a", &value), BUTAI_STATE);
    cr_expect_eq(butai_story_set(story, "$a", value), BUTAI_STATE);
    butai_story_free(story);
    butai_story_free(NULL);
}

Test(story, adding_to_a_compiled_story_asserts, .signal = SIGABRT) {
    add(started(START("Hi")), "b.yarn", "");
}

Test(story, variables_keep_their_types) {
    butai_story *story = started(START("<<declare $n = 1>>\n<<declare $s = \"a\">>\n"
                                       "<<declare $big = $n > 2>>\n{$n} {$s}"));
    OK(butai_story_set(story, "$n", butai_number(3)));
    OK(butai_story_set(story, "$s", butai_string("森")));
    cr_expect(get(story, "$big").kind == BUTAI_VALUE_BOOL && get(story, "$big").flag);
    cr_expect_eq(butai_story_set(story, "$n", butai_bool(true)), BUTAI_INVALID);
    cr_expect_eq(butai_story_set(story, "$big", butai_bool(true)), BUTAI_INVALID);
    cr_expect_eq(butai_story_set(story, "$s", butai_string("\xFF")), BUTAI_INVALID);
    butai_value value = {0};
    cr_expect_eq(butai_story_set(story, "$s", value), BUTAI_INVALID);
    cr_expect_eq(butai_story_get(story, "$bag", &value), BUTAI_NOT_FOUND);
    expect_error(story, BUTAI_NOT_FOUND, "no variable '$bag'; did you mean '$big'?");
    expect_line(story, "3 森");
    OK(butai_story_reset(story, 1));
    cr_expect_str_eq(get(story, "$s").string, "a");
    butai_story_free(story);
}

static bool echo(void *user, const butai_value *arguments, size_t count, butai_value *result) {
    (void)user;
    if (count) *result = arguments[0];
    return count < 2;
}

static bool meddle(void *user, const butai_value *arguments, size_t count, butai_value *result) {
    expect_unmovable(user);
    OK(butai_story_set(user, "$n", butai_number(get(user, "$smart").number + (double)count)));
    *result = arguments[0];
    return true;
}

Test(story, a_function_may_use_variables_but_not_move_the_story) {
    butai_story *story = butai_story_new(1);
    butai_story_add_function(story, "echo", echo, NULL);
    butai_story_add_function(story, "dice", meddle, story);
    begin(story, START("<<declare $n = 1>>\n<<declare $smart = echo($n) * 10>>\n"
                       "<<call echo()>>\n{dice(\"kept\")} {$n}"));
    expect_line(story, "kept 11");
    cr_expect_eq(get(story, "$smart").number, 110);
    butai_story_free(story);
}

Test(story, a_function_that_fails_ends_the_dialogue_at_its_line) {
    static const char *const cases[][2] = {
        {START("{echo(\"no luck\", 0)}\nNever"), "a.yarn:3:2: echo() failed: no luck"},
        {START("{echo(0, 0)}"), "a.yarn:3:2: echo() failed: it returned false"},
        {START("{echo(true) * 2}"), "a.yarn:3:2: echo() gave a Bool; make it return a Number"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        butai_story *story = butai_story_new(1);
        butai_story_add_function(story, "echo", echo, NULL);
        cr_expect_null(butai_story_next(begin(story, cases[i][0])));
        expect_error(story, BUTAI_SCRIPT, cases[i][1]);
        step_of(story, BUTAI_STEP_END);
        butai_story_free(story);
    }
}

Test(story, an_error_in_the_story_has_the_code_that_the_header_names) {
    static const struct {
        const char *yarn;
        butai_code code;
    } cases[] = {{START("<<jump Start>>"), BUTAI_LIMIT},
                 {START("<<jump {\"No\" + \"where\"}>>"), BUTAI_NOT_FOUND},
                 {START("{number(\"x\")}"), BUTAI_INVALID}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        butai_story *story = started(cases[i].yarn);
        cr_expect_null(butai_story_next(story));
        cr_expect_eq(butai_story_error(story)->code, cases[i].code);
        butai_story_free(story);
    }
}

Test(story, plurals_are_english_by_default) {
    butai_story *story =
        started(START("<<declare $n = 0>>\n[ordinal value={$n} one=%st two=%nd few=%rd other=%th/] "
                      "[plural value={$n} one=cat other=cats/]"));
    static const char *const expected[] = {"1st cat",   "2nd cats",  "3rd cats",  "11th cats",
                                           "22nd cats", "40th cats", "113th cats"};
    for (size_t i = 0; i < sizeof expected / sizeof *expected; i++) {
        OK(butai_story_set(story, "$n", butai_number(strtod(expected[i], NULL))));
        OK(butai_story_start(story, "Start"));
        expect_line(story, expected[i]);
    }
    butai_story_free(story);
}

static butai_plural few_if_translated(void *user, double number, bool ordinal, bool translated) {
    cr_expect(number == *(double *)user && !ordinal);
    return translated ? BUTAI_PLURAL_FEW : BUTAI_PLURAL_OTHER;
}

Test(story, a_string_table_translates_the_line_in_view_by_its_own_plurals) {
    butai_story *story = started(START("[plural value={3} other=cats/] #line:a\n"
                                       "[plural value={3} few=wrong other=dogs/]"));
    double three = 3;
    butai_story_set_plural_rules(story, few_if_translated, &three);
    expect_line(story, "cats");
    const char *csv = "id,text\nline:a,[plural value={0} few=koty other=wrong/]";
    OK(butai_story_set_strings(story, "pl.csv", csv, strlen(csv)));
    cr_expect_eq(butai_story_set_strings(story, "bad.csv", "a,b", 3), BUTAI_INVALID);
    cr_expect_str_eq(butai_story_error(story)->file, "bad.csv");
    cr_expect_str_eq(butai_story_current(story)->line->text, "koty");
    expect_line(story, "dogs");
    OK(butai_story_set_strings(story, NULL, NULL, 0));
    OK(butai_story_start(story, "Start"));
    expect_line(story, "cats");
    butai_story_free(story);
}

Test(story, saliency_can_be_set_before_or_after_compiling) {
    butai_story *story = butai_story_new(1);
    butai_story_set_saliency(story, BUTAI_SALIENCY_FIRST);
    begin(story, START("=> Plain\n=> Complex <<if true>>\n<<jump Start>>"));
    expect_line(story, "Plain");
    butai_story_set_saliency(story, BUTAI_SALIENCY_BEST);
    expect_line(story, "Complex");
    expect_line(story, "Complex");
    butai_story_set_saliency(story, BUTAI_SALIENCY_BEST_LEAST_RECENT);
    expect_line(story, "Plain");
    butai_story_free(story);
}

#define DICE START("{dice(1000000)}\n<<jump Start>>")

static const char *next_text(butai_story *story) {
    return step_of(story, BUTAI_STEP_LINE)->line->text;
}

Test(story, a_seed_or_a_save_repeats_what_is_random) {
    butai_story *first = begin(butai_story_new(5), DICE), *second = begin(butai_story_new(6), DICE);
    const char *rolled = next_text(first);
    cr_expect_str_neq(next_text(second), rolled);
    OK(butai_story_reset(second, 5));
    OK(butai_story_start(second, "Start"));
    expect_line(second, rolled);

    next_text(first);
    rolled = next_text(first);
    const butai_error *warning = butai_story_error(first);
    OK(load(second, butai_story_save(first), &warning));
    cr_expect_null(warning);
    expect_line(second, rolled);
    expect_line(second, next_text(first));
    butai_story_free(first);
    butai_story_free(second);
}

Test(story, saved_values_read_back_exactly) {
    butai_story *story = started(START("<<declare $n = 0>>\n<<declare $s = \"\">>\nHi"));
    const double numbers[] = {0.1 + 0.2, 1.0 / 3, 5e-324, 0x1p53 + 2, -INFINITY};
    const char *string = "\"\\\n\x01森";
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        OK(butai_story_set(story, "$n", butai_number(numbers[i])));
        OK(butai_story_set(story, "$s", butai_string(string)));
        const char *saved = butai_story_save(story);
        OK(butai_story_reset(story, 0));
        OK(load(story, saved, NULL));
        cr_expect_eq(get(story, "$n").number, numbers[i]);
        cr_expect_str_eq(get(story, "$s").string, string);
    }
    butai_story_free(story);
}

Test(story, a_save_outlives_an_edit_and_a_bad_one_changes_nothing) {
    butai_story *old = started(START("One\n<<jump B>>") NODE("B", "Two\nGone\nThree"));
    for (int i = 0; i < 3; i++) next_text(old);
    const char *saved = butai_story_save(old);

    butai_story *edited = started(START("One\n<<jump B>>") NODE("B", "Two\nThree"));
    const butai_error *warning = NULL;
    OK(load(edited, saved, &warning));
    cr_expect(warning && *warning->message);
    expect_line(edited, "Two");

    butai_story *other = started(START("Still here"));
    cr_expect_eq(load(other, saved, NULL), BUTAI_NOT_FOUND);
    cr_expect_eq(butai_story_load(other, saved, strlen(saved) - 1, NULL), BUTAI_INVALID);
    cr_expect_eq(load(other, "[]", &warning), BUTAI_INVALID);
    cr_expect_null(warning);
    expect_line(other, "Still here");
    butai_story_free(old);
    butai_story_free(edited);
    butai_story_free(other);
}
