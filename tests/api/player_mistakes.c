#include "api/play.h"

#include <math.h>
#include <signal.h>

TestSuite(player_mistakes, .fini = finish_playing);

Test(player_mistakes, calls_before_ready_fail_with_state) {
    serve_story("", "Hi");
    create(NULL);
    butai_value value = butai_number(1);
    cr_expect_eq(butai_player_error(player)->code, BUTAI_OK);
    cr_expect_eq(butai_player_advance(player), BUTAI_STATE);
    cr_expect_eq(butai_player_choose(player, 0), BUTAI_STATE);
    cr_expect_eq(butai_player_press(player, (butai_object){0}), BUTAI_STATE);
    cr_expect_eq(butai_player_get(player, "$a", &value), BUTAI_STATE);
    cr_expect_eq(butai_player_set(player, "$a", value), BUTAI_STATE);
    cr_expect_eq(butai_player_prefer(player, "textSpeed", value), BUTAI_STATE);
    cr_expect_eq(butai_player_preference(player, "textSpeed", &value), BUTAI_STATE);
    cr_expect_eq(butai_player_put_save(player, "1", "{}", 2), BUTAI_STATE);
    cr_expect_null(*butai_player_history(player));
    cr_expect_eq(butai_player_stage(player)->item_count, 0);
    butai_player_start(player);
    expect("failed state: the project is not open; wait for BUTAI_EFFECT_READY|ready");
}

Test(player_mistakes, a_file_that_never_comes_is_a_timeout_and_is_cancelled) {
    create(NULL);
    butai_id file = butai_player_next(player)->id;
    asked = file;
    expect("error timeout: project.json: did not arrive in time; check the connection, "
           "or raise loadTimeout|cancel");
    butai_player_supply(player, file, "{}", 2);
    expect("");
}

Test(player_mistakes, an_id_that_was_never_given_asserts, .signal = SIGABRT) {
    create(NULL);
    butai_player_supply(player, 99, NULL, 0);
}

Test(player_mistakes, an_id_for_another_call_asserts, .signal = SIGABRT) {
    create(NULL);
    butai_player_finish(player, butai_player_next(player)->id, NULL);
}

Test(player_mistakes, a_time_that_is_no_number_asserts, .signal = SIGABRT) {
    create(NULL);
    butai_player_tick(player, NAN);
}

Test(player_mistakes, a_null_name_asserts, .signal = SIGABRT) {
    play("", "Hi");
    butai_player_load(player, NULL);
}

static bool tick(void *user, const butai_value *arguments, size_t count, butai_value *result) {
    (void)user, (void)arguments, (void)count, (void)result;
    butai_player_tick(player, 1);
    return true;
}

Test(player_mistakes, adding_a_function_late_asserts, .signal = SIGABRT) {
    play("", "Hi");
    butai_player_add_function(player, "tick", tick, NULL);
}

Test(player_mistakes, ticking_inside_a_function_asserts, .signal = SIGABRT) {
    serve_story("", "<<call tick()>>");
    create(NULL);
    butai_player_add_function(player, "tick", tick, NULL);
    start();
}
