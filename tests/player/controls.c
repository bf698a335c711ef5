/* The actions and the preferences behind the player's controls. */
#include "player/show.h"

static show *three_lines(const char *keys) {
    show *s = show_begin(START("One.\nTwo.\nThree.\n"), keys);
    EXPECT_NOTES(s, "One.");
    return s;
}

Test(controls, a_quick_save_is_told_of_and_a_quick_load_comes_back_to_it) {
    show *s = three_lines("");
    TELL(s, PERFORM, "'[QuickSave]'");
    EXPECT_NOTES(s, "saved:quick control:saved");
    advance(s);
    TELL(s, PERFORM, "'[QuickLoad]'");
    cr_expect_str_eq(view(s), "One.");
    show_free(s);
}

Test(controls, a_quick_load_with_no_save_says_so_and_changes_nothing) {
    show *s = three_lines("");
    TELL(s, PERFORM, "'[QuickLoad]'");
    EXPECT_NOTES(s, "control:none");
    cr_expect_str_eq(view(s), "One.");
    show_free(s);
}

Test(controls, a_plain_save_in_the_quick_slot_is_silent) {
    show *s = three_lines("");
    TELL(s, PERFORM, "'[Save(quick)]'");
    EXPECT_NOTES(s, "saved:quick");
    show_free(s);
}

Test(controls, skipping_passes_hide_box_by) {
    static const char source[] = START("One.\n<<HideBox>>\nTwo.\n<<HideBox>>\n-> Stop\n");
    show *s = show_begin(source, "'preferences': {'skipUnseen': true}");
    advance(s);
    EXPECT_NOTES(s, "One. control:hide Two.");
    TELL(s, MODES, "{'skip': true}");
    pass_time(s, 1000);
    EXPECT_NOTES(s, "Two.[Stop]");
    show_free(s);
}

Test(controls, auto_waits_for_the_browsers_voice_and_then_for_its_delay) {
    show *s = three_lines("'preferences': {'autoDelay': 1000}");
    TELL(s, MODES, "{'auto': true}");
    TELL(s, READING_ALOUD, "true");
    pass_time(s, 7300);
    TELL(s, READING_ALOUD, "false");
    pass_time(s, 1000);
    cr_expect_str_eq(view(s), "One.");
    pass_time(s, 50);
    cr_expect_str_eq(view(s), "Two.");
    show_free(s);
}

Test(controls, the_text_size_is_from_1_to_2) {
    show *s = three_lines("");
    TELL(s, PREFER, "'textSize', 2");
    EXPECT_NOTES(s, "");
    TELL(s, PREFER, "'textSize', 2.1");
    EXPECT_NOTES(s, "preferences: textSize: must be a number from 1 to 2");
    TELL(s, PREFER, "'textSize', 0.9");
    EXPECT_NOTES(s, "preferences: textSize: must be a number from 1 to 2");
    show_free(s);
}
