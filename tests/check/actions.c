/* Actions that are sure to fail, and the word that is blamed. */
#include "findings.h"

#include "base/text.h"

#define ABSENT "'mira' is not on the stage here"

Test(actions, a_wrong_argument_is_an_error_at_that_word) {
    FINDS(SAMPLE(START("<<Background red disolve>>\n<<Camera 0 0 0>>\n<<Menu prefs>>\n"
                       "Été [Shake] et [Show(mira, clam)] [Show(mira, calm, at=lfet)]"),
                 MIRA),
          "3:18: error: Background: no effect 'disolve'", "4:1: error: Camera: zoom: must be",
          "5:8: error: no page 'prefs'",
          "6:28: error: no image 'mira clam.png'; did you mean 'mira calm.png'?",
          "6:56: error: no place 'lfet'; did you mean 'left'?");
}

Test(actions, a_show_of_no_character_blames_the_name_and_not_the_look) {
    FINDS(SAMPLE(START("[Show(mria, calm)]\n<<Show tom calm>>\n<<Show mria calm tired>>"), MIRA),
          "3:7: error: no character 'mria'; did you mean 'mira'?",
          "4:8: error: no character 'tom'; add it to 'characters'",
          "5:8: error: no character 'mria'; did you mean 'mira'?");
    IS_QUIET(SAMPLE(START("<<Show mirror \"mira calm.png\">>"), MIRA));
}

Test(actions, a_direction_in_brackets_is_offered_its_escape) {
    FINDS(SAMPLE(START("Mira: Well. [sighs] Fine.\n[笑]\nGo [Shkae]")),
          "3:14: error: unknown action 'sighs'; write \\[sighs\\] to show it",
          "4:2: error: unknown action '笑'; write \\[笑\\]",
          "5:5: error: unknown action 'Shkae'; did you mean 'Shake'?");
}

Test(actions, ask_needs_a_text_or_a_number_to_set) {
    FINDS(SAMPLE(START("<<declare $name = \"\">>\n<<declare $ok = true>>\n<<declare $n = 1 + 1>>\n"
                       "<<Ask $nmae>>\n<<Ask $ok>>\n<<Ask $n>>\n<<Ask $colour>>\n<<Ask name>>")),
          "6:7: error: Ask: no variable '$nmae'; did you mean '$name'?",
          "7:7: error: Ask: '$ok' is no text or number", "8:7: error: Ask: '$n' is computed",
          "9:7: error: Ask: no variable '$colour'; write <<declare $colour = \"\">>");
    IS_QUIET(SAMPLE(START("<<Ask $name>>"), .script = "{'words': ['$name']}"));
}

Test(actions, an_object_that_nothing_makes_is_an_error_unless_code_may) {
    FINDS(SAMPLE(START("<<Move ghost 1 2>>")), "3:8: error: no scene has an object 'ghost'");
    FINDS(SAMPLE(START("<<Move ghost 1 2>>"), .script = "{'words': ['a']}"),
          "3:8: warning: no scene");
}

Test(sprites, one_must_be_shown_before_it_is_moved) {
    FINDS(SAMPLE(START("<<Move mira left>>\n<<Tween Mira x=1>>\n<<Show mira>>\n<<Show mira calm>>\n"
                       "<<Move mira right>>\n<<Show mira>>"),
                 MIRA),
          "3:8: error: " ABSENT, "4:1: error: " ABSENT, "5:8: error: 'mira' has no picture yet");
    FINDS(SAMPLE(START("[Move(mira, left)][Show(mira, calm)]"), MIRA), "3:7: error: " ABSENT);
    FINDS(SAMPLE(START("<<Move mira left>>"), MIRA, .script = "{'words': ['a']}"),
          "3:8: warning: " ABSENT);
    IS_QUIET(SAMPLE(START("<<Hide mira>>\n<<Show mira calm>>\n<<Hide mira>>\n<<Move mira left>>"),
                    MIRA));
}

Test(sprites, a_cut_or_a_switch_takes_them_away) {
    FINDS(SAMPLE(
              START("<<Show mira calm>>\n<<Cut red>>\n<<Move mira left>>\n<<Move background 1 1>>"),
              MIRA),
          "5:8: error: " ABSENT);
    FINDS(SAMPLE(START("<<Show mira calm>>\n<<SwitchScene b>>\n<<jump Next>>")
                     NODE("Next", "<<Move mira left>>"),
                 MIRA),
          "9:8: error: " ABSENT);
}

Test(sprites, a_show_on_any_way_there_is_enough) {
    IS_QUIET(SAMPLE(START("-> A\n  <<Show mira calm>>\n-> B\n<<jump Next>>")
                        NODE("Next", "<<Move mira left>>"),
                    MIRA));
    IS_QUIET(SAMPLE(START("<<if visited(\"Start\")>>\n<<Move mira left>>\n<<endif>>\nHi\n"
                          "<<Show mira calm>>\n<<jump Start>>"),
                    MIRA));
    IS_QUIET(SAMPLE(
        START("<<detour Enter>>\n<<Move mira left>>") NODE("Enter", "<<Show mira calm>>"), MIRA));
    IS_QUIET(SAMPLE(START("<<Show {\"mira\"} calm>>\n<<Move mira left>>"), MIRA));
    IS_QUIET(SAMPLE(START("<<Show mira calm>>\n<<Jump Next>>") NODE("Next", "<<Move mira left>>"),
                    MIRA));
    FINDS(SAMPLE(START("<<detour Talk>>\n<<Move mira left>>\n<<Show mira calm>>")
                     NODE("Talk", "Hi"),
                 MIRA),
          "4:8: error: " ABSENT);
    FINDS(SAMPLE(START("-> A\n  <<jump Next>>\n-> B\n  <<Show mira calm>>")
                     NODE("Next", "<<Move mira left>>"),
                 MIRA),
          "10:8: error: " ABSENT);
}

Test(sprites, a_scene_or_a_button_may_bring_one) {
    static const char *const scenes[] = {
        "{'objects': [{'id': 'mira'}]}",
        "{'objects': [{'type': 'button', 'text': 'A', 'action': '[Show(mira, a.png)]'}]}"};
    for (size_t i = 0; i < BT_COUNT(scenes); i++)
        IS_QUIET(SAMPLE(START("<<Move mira left>>"), .keys = "'characters': {'mira': {}}",
                        .files = {"scenes/b.json", scenes[i], "a.png", "picture"}));
}

Test(sprites, more_of_them_than_a_word_has_bits_are_told_apart) {
    bt_text yarn = {0};
    bt_text_format(&yarn, "title: Start\n---\n");
    for (unsigned i = 0; i < 99; i++) bt_text_format(&yarn, "<<Show s%u a.png>>\n", i);
    bt_text_format(&yarn, "<<jump Next>>\n===\ntitle: Next\n---\n");
    for (unsigned i = 0; i < 100; i++) bt_text_format(&yarn, "<<Hide s%u>>\n", i);
    bt_text_format(&yarn, "<<Show s99 a.png>>\n===\n");
    FINDS(SAMPLE(yarn.at, .files = {"a.png", "picture"}),
          "205:8: error: 's99' is not on the stage");
    BT_FREE(yarn);
}
