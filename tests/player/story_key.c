/* The forms of the project's `story`. */
#include "show.h"

#include <string.h>

static const char *const source = "title: Start\n---\nHello\n===";

Test(story_key, a_lone_path_is_a_list_of_one) {
    show *s = show_begin(source, "'story': 'a.yarn'");
    cr_expect_str_eq(view(s), "Hello");
    show_free(s);
}

Test(story_key, a_folder_that_no_command_has_listed_is_refused_with_the_mend) {
    static const char *const keys[] = {"'story': 'story'", "'story': ['a.yarn', './story/']"};
    for (size_t i = 0; i < BT_COUNT(keys); i++) {
        show *s = show_begin(source, keys[i]);
        const char *said = notes(s);
        cr_expect(strstr(said, "take a folder; list its files"), "%s", said);
        show_free(s);
    }
}
