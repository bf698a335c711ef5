#include "base/action.h"
#include "support/wire_text.h"

#include <criterion/criterion.h>

static void expect_action(const char *source, const char *expected) {
    bt_error error = {0};
    bt_json *action =
        *source == '[' ? bt_action_read(&source, &error) : bt_action_read_command(source, &error);
    char *text = action ? loose_text(action) : bt_copy("malformed");
    cr_expect_str_eq(text, expected);
    free(text);
    cJSON_Delete(action);
    bt_error_clear(&error);
}

Test(action, a_line_and_a_command_give_the_same_arguments) {
    expect_action("[Show( mira , images/mira (2).webp )]",
                  "['Show','mira','images/mira (2).webp']");
    expect_action("[Say(\"a, b\", c\\,d)]", "['Say','a, b','c,d']");
    expect_action("[Continue]", "['Continue']");
    expect_action("Say \"a, b\" c\\ d", "['Say','a, b','c d']");
    expect_action("Move mira, 1, 2", "['Move','mira','1','2']");
    expect_action("Move(mira, 1, 2)", "['Move','mira','1','2']");
    expect_action("Background rgb(1, 2, 3)", "['Background','rgb(1, 2, 3)']");
}

Test(action, an_open_quote_or_bracket_is_malformed) {
    expect_action("[Show(mira]", "malformed");
    expect_action("[Show(\"mira)]", "malformed");
    expect_action("[]", "malformed");
    expect_action("Say \"a", "malformed");
}

Test(action, a_duration_needs_its_unit_unless_it_is_zero) {
    bt_error error = {0};
    double time = 1;
    cr_expect(bt_read_duration("0", &time, &error) && time == 0);
    cr_expect(bt_read_duration("0.5s", &time, &error) && time == 500);
    cr_expect(bt_read_duration("400ms", &time, &error) && time == 400);
    cr_expect_not(bt_read_duration("-1s", &time, &error));
    cr_expect_not(bt_read_duration("2", &time, &error));
    cr_expect_str_eq(error.message, "the duration '2' has no unit; write 2ms or 2s");
    bt_error_clear(&error);
}
