#include "play.h"

#include "yarn/chapters/cut.h"
#include "yarn/chapters/read.h"
#include "yarn/expression/ahead.h"
#include "yarn/expression/template.h"

#include <string.h>

static const char story[] = START("<<enum Mood>>\n<<case Calm>>\n<<case Cross>>\n<<endenum>>\n"
                                  "<<declare $gold = 3>>\n<<declare $name = \"Mira\">>\n"
                                  "<<declare $oil = false>>\n<<declare $mood = Mood.Calm>>\n"
                                  "<<declare $rich = twice($gold) > 5>>\n"
                                  "<<declare $lucky = dice(6) > 3>>\n"
                                  "{dice(1000)}\n{dice(1000)}") NODE("Cellar", "Dark.");

static const bt_wanted anything = {0}, number = {.who = "width", .kind = BT_NUMBER};

/* Its value, or "offset: message". Valid until the next. */
static const char *look(game *g, const char *source, bt_wanted wanted) {
    uint32_t fault = 0;
    bt_expression *expression =
        bt_expression_compile(g->program, source, strlen(source), wanted, &fault, &g->error);
    bt_stop stop =
        expression ? bt_expression_run(expression, g->machine, &g->error) : BT_STOP_ERROR;
    while (stop == BT_STOP_CALL) {
        bt_value twice = bt_number(2 * bt_machine_call(g->machine).arguments->number);
        stop = bt_machine_answer(g->machine, &twice, &g->error);
    }
    g->said.count = 0;
    if (stop == BT_STOP_VALUE)
        bt_value_write(&g->said, &g->machine->result);
    else
        bt_text_format(&g->said, "%u: %s", fault, g->error.message);
    bt_expression_free(expression);
    return g->said.at;
}

#define EXPECT(source, wanted, said) cr_expect_str_eq(look(g, source, wanted), said)

Test(expressions, read_variables_enums_smart_variables_and_functions) {
    game *g = game_new(story);
    EXPECT("$gold * 4", number, "12");
    EXPECT("\"Dear \" +\n$name", anything, "Dear Mira");
    EXPECT("$mood == .Calm and not $oil", anything, "True");
    EXPECT("$rich and twice($gold + 1) == 8 and $rich", anything, "True");
    EXPECT("visited(\"Cellar\")", anything, "False");
    EXPECT(".Cross", bt_wanted_by(bt_program_variable(g->program, "$mood", NULL)), "1");
    game_free(g);
}

Test(expressions, a_fault_has_its_offset_and_a_mend) {
    game *g = game_new(story);
    EXPECT("\"é\" + $nmae", anything, "7: no variable '$nmae'; did you mean '$name'?");
    EXPECT("1 + flor(2)", anything, "4: no function 'flor'; did you mean 'floor'?");
    EXPECT("$name", number,
           "0: width needs a Number, not a String; change the value, or convert it with string(), "
           "number() or bool()");
    EXPECT("$gold = 2", anything, "6: '=' cannot stand here; write == to compare");
    EXPECT("$gold +", anything, "7: the line ends early; add a value");
    EXPECT("", anything, "0: the line ends early; add a value");
    EXPECT("twice(1) and true", anything,
           "0: twice() gives the story a Number, not a Bool; convert it with string(), number() or "
           "bool()");
    EXPECT("$lucky", anything,
           "0: a random number would differ at each look; set a variable to it, and use that");
    EXPECT("number($name)", anything,
           "0: 'Mira' is not a Number; check the text before converting it");
    game_free(g);
}

Test(expressions, move_the_story_only_by_the_random_numbers_that_they_draw) {
    game *g = game_new(story), *untouched = game_new(story);
    next(g);
    next(untouched);
    look(g, "$rich and number($name) > 0", anything);
    cr_expect_str_eq(next(g), next(untouched));
    look(g, "dice(6)", (bt_wanted){.rolls = true});
    cr_expect_neq(g->machine->now.random, untouched->machine->now.random);
    game_free(g);
    game_free(untouched);
}

Test(expressions, tell_what_they_read_through_smart_variables) {
    game *g = game_new(story);
    const char *source = "$rich and $gold > 1 and visited(\"Cellar\")";
    bt_expression *expression =
        bt_expression_compile(g->program, source, strlen(source), anything, NULL, &g->error);
    const bt_reads *reads = &expression->reads;
    cr_assert_eq(reads->slots.count, 2);
    cr_expect_eq(reads->slots.at[0], bt_program_variable(g->program, "$gold", NULL)->index);
    cr_expect_eq(reads->slots.at[1], g->program->variables.count +
                                         bt_program_title(g->program, "Cellar", NULL)->counter);
    cr_expect(reads->outside);
    bt_expression_free(expression);
    game_free(g);
}

Test(expressions, end_at_a_bracket_that_is_not_their_own) {
    cr_expect_str_eq(bt_expression_end("min(1, 2) + \")\\\"]\")] on", ')'), ")] on");
    cr_expect_null(bt_expression_end("\"open)", ')'));
}

Test(expressions, braces_are_text_unless_they_compile_and_name_something) {
    game *g = game_new(story);
    const char *text = "{1 + 1} {a} {{$gold}} {$glod} {$name + \"}\"} {$gold";
    bt_template template = bt_template_read(g->program, text);
    char *numbered = bt_template_numbered(&template, text);
    cr_expect_str_eq(numbered, "{1 + 1} {a} {{0}} {$glod} {1} {$gold");
    cr_assert_eq(template.pieces.count, 7);
    const bt_piece *doubted = &template.pieces.at[3];
    cr_expect_str_eq(doubted->doubt.message, "no variable '$glod'; did you mean '$gold'?");
    cr_expect(bt_starts_with(text + doubted->fault, "$glod"));
    free(numbered);
    bt_template_free(&template);
    game_free(g);
}

/* The program as a lean player reads it, if the build met this expression alone. */
static bt_program *built_with(const bt_program *program, const char *source, bt_wanted wanted) {
    bt_error error = {0};
    bt_expression *expression =
        bt_expression_compile(program, source, strlen(source), wanted, NULL, &error);
    char *key = bt_expression_key(source, strlen(source), wanted);
    bt_table expressions = {0};
    bt_table_set(&expressions, key, expression);
    bt_cut cut = bt_cut_program(program, (bt_cutting){.size = 99, .expressions = &expressions});
    bt_wire wire = {0};
    bt_put(&wire, "{");
    bt_cut_put(&cut, 0, &wire);
    bt_put(&wire, "}");
    bt_json *file = bt_wire_to_json(&wire);
    bt_program *built = bt_program_read(file, NULL, &error);
    cJSON_Delete(file);
    free(cut.chapters);
    bt_table_free(&expressions);
    free(key);
    bt_expression_free(expression);
    return built;
}

static bool recalls(const bt_program *built, const char *source, bt_wanted wanted, double value) {
    bt_error error = {0};
    bt_expression *expression = bt_expression_recall(built, source, strlen(source), wanted, &error);
    bt_machine *machine = bt_machine_new(built, 0);
    bool gives = expression && bt_expression_run(expression, machine, &error) == BT_STOP_VALUE &&
                 machine->result.number == value;
    bt_machine_free(machine);
    bt_expression_free(expression);
    bt_error_clear(&error);
    return gives;
}

Test(expressions, that_were_compiled_ahead_serve_only_where_they_would_compile) {
    game *g = game_new(START("<<declare $gold = 3>>\n<<declare $more = $gold + 1>>\nHello."));
    const bt_wanted step = {.rolls = true}, flag = {.kind = BT_BOOL};
    bt_program *built = built_with(g->program, "max($more,\n2) * 2", number);
    cr_expect(recalls(built, "max($more,\n2) * 2", anything, 8));
    cr_expect_not(recalls(built, "max($more,\n2) * 2", flag, 8));
    cr_expect_not(recalls(built, "$gold", number, 3));
    bt_program_free(built);

    built = built_with(g->program, "dice(1)", step);
    cr_expect(recalls(built, "dice(1)", step, 1));
    cr_expect_not(recalls(built, "dice(1)", anything, 1));
    bt_program_free(built);
    game_free(g);
}
