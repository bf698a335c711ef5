#include "action/binding.h"
#include "base/numeral.h"
#include "support/wire_text.h"

#include <criterion/criterion.h>

static bool read(const char *source, bt_action *action, bt_error *error) {
    return *source == '[' ? bt_action_read(&source, action, error)
                          : bt_action_read_command(source, action, error);
}

static void expect_action(const char *source, const char *expected) {
    bt_error error = {0};
    bt_action action;
    bt_json *words = read(source, &action, &error) ? bt_action_words(&action) : NULL;
    char *text = words ? loose_text(words) : bt_copy("malformed");
    cr_expect_str_eq(text, expected);
    free(text);
    cJSON_Delete(words);
    bt_action_free(&action);
    bt_error_clear(&error);
}

/* `expected` is "name:value" for each argument that is bound, or the error. */
static void expect_bound(const char *source, const char *expected) {
    bt_error error = {0};
    bt_action action;
    bt_binding binding;
    bt_text found = {0};
    cr_assert(read(source, &action, &error), "%s", source);
    bt_bind(&binding, bt_declaration_named(action.name), &action, 0, &error);
    bt_text_format(&found, "%s", error.code ? error.message : "");
    for (const bt_parameter *at = binding.declaration->parameters; at->name && !error.code; at++)
        if (bt_bound_text(&binding, at->name))
            bt_text_format(&found, "%s%s:%s", found.count ? " " : "", at->name,
                           bt_bound_text(&binding, at->name));
    cr_expect_str_eq(found.at, expected);
    BT_FREE(found);
    bt_action_free(&action);
    bt_error_clear(&error);
}

Test(binding, takes_arguments_in_order_or_by_name_in_both_forms) {
    expect_bound("Show mira duration=1s", "id:mira duration:1s");
    expect_bound("[Show(Duration=1s, id=mira, smile)]", "id:mira image:smile duration:1s");
    expect_bound("Show mira 1s", "id:mira duration:1s");
    expect_bound("Move y=2 mira 1", "id:mira x:1 y:2");
    expect_bound("Box mode=NVL", "mode:nvl");
    expect_bound("Ask $a prompt=\"Who, me?\"", "variable:$a prompt:Who, me?");
    expect_bound("[Ask($a, prompt='Well :)]')]", "variable:$a prompt:Well :)]");
}

Test(binding, finds_no_name_in_quotes_in_a_value_or_in_a_file_or_prompt) {
    expect_bound("Show mira \"duration=1s\"", "id:mira image:duration=1s");
    expect_bound("Show mira \377duration=1s", "id:mira image:duration=1s");
    expect_bound("Show mira dura\377tion=1s", "id:mira image:duration=1s");
    expect_bound("Show mira a=b.png", "id:mira image:a=b.png");
    expect_bound("Ask $a x=?", "variable:$a prompt:x=?");
}

Test(binding, refuses_what_is_wrong_with_the_mend_and_the_usage) {
    expect_bound("Shake duraton=0.5s", "Shake: no parameter 'duraton'; did you mean 'duration'? "
                                       "(usage: Shake(duration?, strength?))");
    expect_bound(
        "Ask $a promt=Name?",
        "Ask: no parameter 'promt'; did you mean 'prompt'? (usage: Ask(variable, prompt?))");
    expect_bound("Play music pth=audio/a.ogg",
                 "Play: no parameter 'pth'; did you mean 'path'? (usage: Play(channel, path, "
                 "fade?, loop=, volume=, loopStart=, queue=))");
    expect_bound("Stop music channel=voice",
                 "Stop: channel is given twice; remove one (usage: Stop(channel, fade?))");
    expect_bound("Move mira x=0 y=far",
                 "Move: 'far' is not a number (usage: Move(id, x, y, duration?, easing=, wait=))");
    expect_bound("Camera 0 0 0", "Camera: zoom: must be a number above 0 (usage: Camera(x, y, "
                                 "zoom, duration?, easing=, wait=))");
    expect_bound("Box page",
                 "Box: no mode 'page'; write default, nvl, or chat (usage: Box(mode?))");
    expect_bound("Back now", "Back: too many arguments (usage: Back())");
    expect_bound("Play path=a.ogg", "Play: too few arguments; add channel (usage: Play(channel, "
                                    "path, fade?, loop=, volume=, loopStart=, queue=))");
}

Test(action, of_the_author_gets_a_sign_and_its_quotes_as_they_were_typed) {
    expect_action("Own at=left duration=\"a b\"", "['Own','at=left','duration=\\'a','b\\'']");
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
