#include "play.h"

// NOLINTNEXTLINE(bugprone-reserved-identifier): the sanitizer has it, but GCC has no header for it
size_t __sanitizer_get_current_allocated_bytes(void);

enum { MARKS = 40 };

Test(rollback, going_to_any_mark_gives_the_state_and_the_future_that_it_had) {
    for (uint32_t seed = 1; seed <= 30; seed++) {
        char *source = generate_story(seed), *steps[MARKS];
        bt_json *states[MARKS];
        game *g = game_new(source);
        for (uint32_t i = 0; i < MARKS; i++) {
            steps[i] = play(g, 1, seed + i);
            states[i] = save(g);
            cr_assert_eq(bt_machine_mark(g->machine), i);
        }
        uint32_t state = seed, oldest = seed % (MARKS - 1);
        bt_machine_drop_marks(g->machine, oldest);
        cr_assert_not(bt_machine_go_to(g->machine, oldest - 1));
        for (int i = 0; i < 20; i++) {
            uint32_t mark = oldest + draw(&state, MARKS - oldest);
            cr_assert(bt_machine_go_to(g->machine, mark));
            bt_json *now = save(g);
            cr_assert(bt_json_equal(now, states[mark]), "seed %u", seed);
            cJSON_Delete(now);
        }
        bt_machine_go_to(g->machine, oldest);
        for (uint32_t i = 0; i < MARKS; i++) {
            char *again = i > oldest ? play(g, 1, seed + i) : NULL;
            if (again) cr_assert_str_eq(again, steps[i], "seed %u", seed);
            free(again);
            free(steps[i]);
            cJSON_Delete(states[i]);
        }
        game_free(g);
        free(source);
    }
}

Test(rollback, another_choice_drops_the_marks_ahead) {
    game *g = game_new(START("-> a\n  <<set $n += 1>>\n-> b\n  <<set $n += 10>>\nHave {$n}"));
    next(g);
    uint32_t prompt = bt_machine_mark(g->machine);
    free(play(g, 1, 0));
    uint32_t line = bt_machine_mark(g->machine);
    cr_expect_str_eq(bt_machine_take_changed(g->machine)->name, "$n");
    cr_expect_null(bt_machine_take_changed(g->machine));
    bt_machine_go_to(g->machine, prompt);
    cr_expect_str_eq(bt_machine_take_changed(g->machine)->name, "$n");
    cr_expect(bt_machine_has_mark(g->machine, line));
    bt_machine_choose(g->machine, 1, &g->error);
    cr_expect_not(bt_machine_has_mark(g->machine, line));
    expect_rest(g, "Have 10 end");
}

Test(rollback, a_thousand_marks_stay_small_however_long_the_play) {
    char *source = generate_story(3);
    game *g = game_new(source);
    size_t before = __sanitizer_get_current_allocated_bytes();
    for (uint32_t i = 1; i <= 10000; i++) {
        free(play(g, 1, i));
        uint32_t mark = bt_machine_mark(g->machine);
        if (mark > 1000) bt_machine_drop_marks(g->machine, mark - 1000);
    }
    cr_expect_lt(__sanitizer_get_current_allocated_bytes() - before, 600000);
    cr_expect(bt_machine_go_to(g->machine, 9000));
    game_free(g);
    free(source);
}
