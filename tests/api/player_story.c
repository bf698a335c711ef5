#include "api/play.h"

#include <math.h>
#include <string.h>

TestSuite(player_story, .fini = finish_playing);

static double number(const char *name) {
    butai_value value;
    OK(butai_player_get(player, name, &value));
    return value.number;
}

Test(player_story, lines_and_options_lead_to_the_end) {
    watch(BUTAI_EFFECT_CLEAR);
    play("'characters': {'m': {'name': 'Mira', 'color': '#ff0000'}}",
         "M: Well?\n-> Yes\n    Good.\n-> No <<if false>>");
    expect("Mira#ff0000: Well?");
    cr_expect_eq(butai_player_choose(player, 0), BUTAI_STATE);
    OK(butai_player_advance(player));
    expect("clear|Mira#ff0000: Well? ->Yes -xNo");
    cr_expect_eq(butai_player_choose(player, 1), BUTAI_INVALID);
    cr_expect_eq(butai_player_choose(player, SIZE_MAX), BUTAI_INVALID);
    OK(butai_player_choose(player, 0));
    expect("clear|Good.");
    OK(butai_player_advance(player));
    expect("clear|end");
}

Test(player_story, the_typewriter_counts_bytes_and_never_splits_a_character) {
    serve_story("", "aé😀b");
    watch(BUTAI_EFFECT_REVEAL);
    create(&(butai_player_options){.typewriter = true});
    start();
    expect("aé😀b|1|3|7|8.");
}

Test(player_story, back_and_forward_take_the_variables_along) {
    play("", "<<declare $n = 1>>\nOne\n<<set $n = 2>>\nTwo");
    butai_player_back(player);
    expect("One|failed state: there is no page to go to in that direction");
    OK(butai_player_advance(player));
    expect("Two");
    butai_player_back(player);
    expect("One|done");
    cr_expect_eq(number("$n"), 1);
    butai_player_forward(player);
    expect("Two|done");
    cr_expect_eq(number("$n"), 2);
}

Test(player_story, the_history_has_lines_with_plurals_and_choices) {
    play("", "A: [plural value=1 one='cat' other='cats' /]\n-> Go\nGone");
    OK(butai_player_advance(player));
    OK(butai_player_choose(player, 0));
    const butai_passage *const *history = butai_player_history(player);
    cr_expect_str_eq(history[0]->speaker, "A");
    cr_expect_str_eq(history[0]->text, "cat");
    cr_expect(history[1]->choice && !history[1]->speaker && !history[2]->choice);
    cr_expect_str_eq(history[2]->text, "Gone");
    cr_expect_null(history[3]);
}

Test(player_story, a_question_stays_until_it_has_an_answer_of_its_kind) {
    play("", "<<declare $who = 'Aki'>>\n<<Ask $who 'Name?'>>\nHello, {$who}");
    expect("ask $who Name? Aki");
    cr_expect_eq(butai_player_answer(player, asked, butai_number(1)), BUTAI_INVALID);
    cr_expect_eq(butai_player_answer(player, asked, butai_string("\xff")), BUTAI_INVALID);
    cr_expect_eq(butai_player_answer(player, asked, (butai_value){0}), BUTAI_INVALID);
    OK(butai_player_answer(player, asked, butai_string("Zoë")));
    OK(butai_player_answer(player, asked, butai_string("late")));
    expect("Hello, Zoë");
}

Test(player_story, going_back_cancels_a_question) {
    play("", "<<declare $who = 'Aki'>>\nHi\n<<Ask $who 'Name?'>>");
    OK(butai_player_advance(player));
    skip();
    butai_player_back(player);
    expect("cancel|Hi|done");
}

Test(player_story, variables_are_set_and_wrong_ones_refused) {
    play("", "<<declare $n = 1>>\n<<declare $twice = $n * 2>>\nHi");
    OK(butai_player_set(player, "$n", butai_number(4)));
    cr_expect_eq(number("$twice"), 8);
    cr_expect_eq(butai_player_set(player, "$n", butai_bool(true)), BUTAI_INVALID);
    cr_expect_eq(butai_player_set(player, "$n", butai_number(NAN)), BUTAI_INVALID);
    cr_expect_eq(butai_player_set(player, "$twice", butai_number(1)), BUTAI_INVALID);
    cr_expect_eq(butai_player_set(player, "$m", butai_number(1)), BUTAI_NOT_FOUND);
    cr_expect_eq(butai_player_get(player, "$m", &(butai_value){0}), BUTAI_NOT_FOUND);
    cr_expect(strstr(butai_player_error(player)->message, "$m"));
}

static bool grow(void *user, const butai_value *arguments, size_t count, butai_value *result) {
    cr_expect(user == &player && count == 1);
    cr_expect_eq(butai_player_advance(player), BUTAI_STATE);
    cr_expect_null(*butai_player_history(player));
    OK(butai_player_set(player, "$n", butai_number(number("$n") + arguments->number)));
    *result = arguments->number > 0 ? butai_number(number("$n")) : butai_string("too small");
    return arguments->number > 0;
}

Test(player_story, a_function_may_use_variables_but_not_move_the_story) {
    serve_story("", "<<declare $n = 1>>\nNow {grow(2) + 0}\n{grow(0) + 0}");
    create(NULL);
    butai_player_add_function(player, "grow", grow, &player);
    start();
    expect("Now 3");
    OK(butai_player_advance(player));
    expect("error script: a.yarn:5:2: grow() failed: too small");
}

Test(player_story, the_story_waits_for_an_action_of_the_program) {
    serve_story("", "<<Roll 2 'big dice'>>\nRolled\n<<Wait 1s>>\nAfter");
    create(NULL);
    OK(butai_player_add_action(player, "Roll"));
    OK(butai_player_add_action(player, "Wait"));
    cr_expect_eq(butai_player_add_action(player, ""), BUTAI_INVALID);
    start();
    expect("action Roll (2) (big dice)");
    butai_player_finish(player, asked, NULL);
    butai_player_finish(player, asked, NULL);
    expect("Rolled");
    OK(butai_player_advance(player));
    expect("action Wait (1s)");
    butai_player_finish(player, asked, "no clock");
    expect("error script: a.yarn:5:1: no clock|After");
}

Test(player_story, the_menu_is_the_programs_if_it_has_one) {
    play("", "<<Menu save>>\nAfter");
    expect("After");
    create(&(butai_player_options){.menu = true});
    start();
    expect("menu save");
    butai_player_finish(player, asked, NULL);
    expect("After");
}

static butai_plural french(void *user, double count, bool ordinal, bool translated) {
    (void)ordinal;
    cr_expect_eq(user, &player);
    return count == 1 || (translated && count == 0) ? BUTAI_PLURAL_ONE : BUTAI_PLURAL_OTHER;
}

static void serve_french(void) {
    serve_story("'locales': {'fr': 'fr.csv', 'de': 'de.csv'}",
                "[plural value=0 one=cat other=cats /] #line:a");
    serve("fr.csv", "id,text\nline:a,[plural value=0 one=chat other=chats /]\n");
}

Test(player_story, the_language_is_the_readers_and_can_change) {
    serve_french();
    create(&(butai_player_options){.language = "fr-CA", .plural_rules = french, .user = &player});
    start();
    expect("chat");
    const butai_project *project = butai_player_project(player);
    cr_assert_eq(project->locale_count, 3);
    cr_expect_str_eq(project->locales[0], "en");
    cr_expect_str_eq(project->locales[2], "de");
    OK(butai_player_prefer(player, "locale", butai_string("en")));
    expect("preferences|language en|cats");
    cr_expect_eq(butai_player_prefer(player, "locale", butai_string("it")), BUTAI_INVALID);
}

Test(player_story, a_missing_string_table_leaves_the_source) {
    serve_french();
    create(&(butai_player_options){.language = "de"});
    expect("error not-found: de.csv: no such file; check the name and its letter case, and that "
           "the file is uploaded|ready");
    start();
    expect("cats");
}

Test(player_story, preferences_come_back_in_a_later_run) {
    play("", "Hi");
    OK(butai_player_prefer(player, "volume.music", butai_number(0.25)));
    OK(butai_player_prefer(player, "skipUnseen", butai_bool(true)));
    cr_expect_eq(butai_player_prefer(player, "volume.music", butai_bool(true)), BUTAI_INVALID);
    cr_expect_eq(butai_player_prefer(player, "speed", butai_number(1)), BUTAI_INVALID);
    skip();
    create(&(butai_player_options){.preferences = preferences});
    start();
    butai_value value;
    OK(butai_player_preference(player, "volume.music", &value));
    cr_expect_eq(value.number, 0.25);
    OK(butai_player_preference(player, "skipUnseen", &value));
    cr_expect(value.flag);
    cr_expect_eq(butai_player_preference(player, "speed", &value), BUTAI_NOT_FOUND);

    create(&(butai_player_options){.preferences = "{ not JSON"});
    start();
    expect("Hi");
}
