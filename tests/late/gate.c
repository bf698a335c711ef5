/* The core as butai.wasm links it: with no story, and with its late parts still to come. A late
 * function that is entered too early fails its assertion. */
#include "action/declaration.h"
#include "load/late.h"
#include "save/sections.h"
#include "stage/trace.h"

#include <criterion/redirect.h>
#include <signal.h>

#define LATE_FILE "butai-late.js"
#define ACTIONS_FILE "butai-actions.js"

static void begin_without_late_part(void) {
    delay(LATE_FILE, INFINITY);
    scripted("a", "'objects': [{'type': 'image', 'id': 'a', 'src': 'a.png'}]");
    begin("");
}

Test(late, code_that_is_entered_early_fails_its_assertion, .signal = SIGABRT) {
    begin_without_late_part();
    cr_redirect_stderr();
    bt_sounds_capture(page.core);
}

TRACE(late, code_is_entered_early_by_no_call) {
    static const char *const arguments[] = {"null, null", "'a', null", "'a', {}",
                                            "@a, null",   "@a, {}",    "[], null"};
    delay(ACTIONS_FILE, INFINITY);
    begin_without_late_part();
    /* The glue makes OPEN once, and THREW only with a reason. LOADED would bring the late part. */
    for (bt_call_code code = 0; code < BT_CALLS; code++)
        for (size_t i = 0; i < BT_COUNT(arguments); i++) {
            if (code == BT_CALL_OPEN || code == BT_CALL_THREW || code == BT_CALL_LOADED) continue;
            CALL(SWITCH, "'a'");
            call(code, arguments[i]);
            pass(100);
        }
    cr_expect_not(bt_late_is_here(page.core, BT_BASICS));
}

static const char *word_for(const bt_parameter *parameter) {
    switch (parameter->type) {
    case BT_TAKES_NUMBER:
    case BT_TAKES_NON_NEGATIVE:
    case BT_TAKES_FRACTION:
    case BT_TAKES_X_OR_PLACE:
    case BT_TAKES_POSITIVE: return "1";
    case BT_TAKES_FLAG: return "true";
    case BT_TAKES_EASING: return "linear";
    case BT_TAKES_TRANSITION: return "fade";
    case BT_TAKES_ANIMATION: return "hop";
    case BT_TAKES_DURATION: return "10ms";
    case BT_TAKES_WORD: return parameter->words[0];
    case BT_TAKES_PAGE: return "save";
    case BT_TAKES_LOOK:
    case BT_TAKES_BACKDROP: return "b.png";
    case BT_TAKES_VARIABLE: return "$a";
    default: return "a";
    }
}

/* With all its parameters, or with those alone that it needs. */
static void perform(const bt_declaration *action, bool all) {
    bt_text text = {0};
    const char *comma = "";
    bt_text_format(&text, "'[%s(", action->name);
    for (const bt_parameter *parameter = action->parameters; parameter->name; parameter++) {
        if (parameter->optional && !all) continue;
        bt_text_format(&text, "%s%s=%s", comma, parameter->name, word_for(parameter));
        comma = ", ";
    }
    bt_text_format(&text, ")]'");
    CALL(SWITCH, "'a'");
    cr_expect(CALL(PERFORM, text.at), "%s was refused", text.at);
    BT_FREE(text);
}

static void perform_all(void) {
    for (bt_action_code code = 0; code < BT_ACTIONS; code++)
        for (int all = 0; all < 2; all++) {
            perform(bt_declaration_of(code), all);
            pass(60000); /* past any deadline */
        }
}

TRACE(late, code_is_entered_early_by_no_action) {
    begin_without_late_part();
    perform_all();
    cr_expect_not(bt_late_is_here(page.core, BT_BASICS));
}

TRACE(late, actions_are_run_early_by_nothing) {
    delay(ACTIONS_FILE, INFINITY);
    scene("a", "'objects': [{'type': 'button', 'id': 'a', 'action': '[SwitchScene(b)]'}]");
    begin("");
    CALL(CLICK, "@a");
    perform_all();
    cr_expect_not(bt_late_is_here(page.core, BT_ACTING));
}

TRACE(late, actions_come_beside_a_scene_with_a_button_which_does_not_wait_for_them) {
    delay(ACTIONS_FILE, 2000);
    scene("a", "'objects': [{'type': 'button', 'id': 'a', 'action': '[SwitchScene(b)]'}]");
    scene("b", "");
    watch("FETCH RESOLVE");
    begin("'predict': true");
    pass(3000);
    EXPECT("fetch project.json", "resolve open ...", "fetch scenes/a.json", ("fetch " ACTIONS_FILE),
           "resolve switch ...", "at 2000", "fetch scenes/b.json when idle");
}

TRACE(late, actions_that_wait_for_their_code_keep_their_order) {
    delay(ACTIONS_FILE, 2000);
    begin("");
    watch("MENU");
    CALL(PERFORM, "'Menu save'");
    CALL(PERFORM, "'Menu load'");
    pass(3000);
    EXPECT("at 2000", "menu ? save", "menu ? load");
}

TRACE(late, cinema_is_entered_early_by_no_action) {
    delay("butai-cinema.js", INFINITY);
    scripted("a", "'objects': [{'type': 'image', 'id': 'a', 'src': 'a.png'}]");
    begin("");
    bt_late_expect(page.core, BT_CINEMA);
    perform_all();
    cr_expect(bt_late_is_here(page.core, BT_BASICS));
    cr_expect_not(bt_late_is_here(page.core, BT_CINEMA));
}

TRACE(late, code_is_not_fetched_to_switch_or_to_store_a_scene) {
    scene("b", "");
    begin("");
    watch("FETCH RESOLVE");
    CALL(STORE, "[]");
    CALL(PERFORM, "'[SwitchScene(b)]'");
    CALL(RESTORE, "null");
    EXPECT(("fetch " ACTIONS_FILE), "fetch scenes/b.json", "resolve perform",
           "resolve restore ...");
}

TRACE(late, code_is_fetched_once_and_waited_for_with_no_deadline) {
    delay(LATE_FILE, 20000); /* twice the loader's timeout */
    begin("");
    watch("FETCH RESOLVE REJECT");
    CALL(SAVE, "'1'");
    pass(21000);
    EXPECT("fetch " LATE_FILE, "at 20000", "resolve save");
    CALL(LOAD, "'1'");
    pass(100);
    EXPECT("resolve load");
}

TRACE(late, code_that_cannot_be_had_fails_the_save_and_the_next_tries_again) {
    fail(LATE_FILE, 3, BT_OUTCOME_DROPPED, 0);
    begin("");
    watch("RESOLVE REJECT");
    CALL(SAVE, "'1'");
    pass(1000);
    EXPECT("at 600", "reject save network: " LATE_FILE ": could not be loaded; check...");
    CALL(SAVE, "'1'");
    pass(100);
    EXPECT("resolve save");
}

TRACE(late, code_that_was_awaited_lets_a_save_be_of_its_own_moment) {
    delay(LATE_FILE, 2000);
    begin("");
    watch("FETCH DESCRIBE_SAVE");
    CALL(AWAIT_LATE, "");
    pass(3000);
    EXPECT("fetch " LATE_FILE);
    CALL(SAVE, "'1'");
    EXPECT("describe_save ...");
}

TRACE(late, code_whose_request_hangs_is_asked_for_again) {
    begin_without_late_part();
    watch("FETCH RESOLVE REJECT");
    CALL(SAVE, "'1'");
    delay(LATE_FILE, 0);
    pass(31000);
    EXPECT("fetch " LATE_FILE, "at 30000", "fetch " LATE_FILE, "resolve save");
}
